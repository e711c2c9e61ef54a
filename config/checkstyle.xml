<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These rules are about what a formatter cannot see. -->
<module name="Checker">
  <module name="FileLength"><property name="max" value="500"/></module>
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
  </module>
  <module name="SuppressWarningsFilter"/>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="CovariantEquals"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="IllegalImport"/>
    <module name="MethodLength"><property name="max" value="80"/></module>
    <module name="MethodName"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="PackageName"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="SuppressWarningsHolder"/>
    <module name="TypeName"><property name="format" value="^(?!.*(Utils?|Helper|Manager|Impl)$)[A-Z][a-zA-Z0-9]*$"/></module>
    <module name="UpperEll"/>
  </module>
</module>
