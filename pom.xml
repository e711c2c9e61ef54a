<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.yendor</groupId>
  <artifactId>yendor</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>A self-hosted backend for grid games</description>

  <modules>
    <module>platform/contracts</module>
    <module>platform/runtime</module>
    <module>platform/http</module>
    <module>platform/bus</module>
    <module>platform/channels</module>
    <module>platform/store</module>
    <module>platform/catalog</module>
    <module>platform/games</module>
    <module>platform/broker</module>

    <module>adventure-service/engine</module>
    <module>adventure-service/server</module>
    <module>rogue-service/engine</module>
    <module>rogue-service/server</module>
    <module>intcode-service/engine</module>
    <module>intcode-service/server</module>
    <module>render-service/engine</module>
    <module>render-service/tasks</module>
    <module>render-service/server</module>
    <module>contest-service/engine</module>
    <module>contest-service/server</module>

    <module>gateway</module>

    <module>tools/command</module>
    <module>tools/launcher</module>
    <module>tools/env</module>
    <module>tools/eval</module>
    <module>tools/grader</module>
    <module>tools/cli</module>

    <module>tests/harness</module>
    <module>tests/benchmarks</module>
    <!-- Two of these run at a time. The browser's come late, to use the class-data archives that the first leave. -->
    <module>tests/e2e</module>
    <module>tests/deploy</module>
    <module>tests/browser</module>
    <module>tests/tutorials</module>
    <module>tests/architecture</module>

    <module>release</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.parameters>true</maven.compiler.parameters>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Every entry of every jar has this time, so that the same sources give the same bytes. Change it with the version. -->
    <project.build.outputTimestamp>2026-12-01T00:00:00Z</project.build.outputTimestamp>
    <aws.version>2.59.7</aws.version>
    <quarkus.version>3.33.2</quarkus.version>
    <quarkus.analytics.disabled>true</quarkus.analytics.disabled>
    <!-- Its classes are on the plain class path, which is what a class-data archive serves best. -->
    <quarkus.package.jar.type>aot-jar</quarkus.package.jar.type>
    <!-- Most tests end before the optimising compiler has paid for itself. -->
    <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djava.awt.headless=true</argLine>
    <!-- Tests tagged "external" need a program besides the JDK, or wait for long; -Pexternal runs only them. -->
    <excludedGroups>external</excludedGroups>
    <!-- Making class-data archives pays only in the external suites, which start many stacks. -->
    <no-class-data>1</no-class-data>
    <!-- The end-to-end tests use their two stacks at once, unless the external suites need the processors. -->
    <both-stacks-at-once>true</both-stacks-at-once>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- Before the Quarkus BOM, which would bring JUnit 6. -->
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-bom</artifactId>
        <version>${quarkus.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>info.picocli</groupId>
        <artifactId>picocli</artifactId>
        <version>4.7.7</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-csv</artifactId>
        <version>1.14.1</version>
      </dependency>
      <dependency>
        <groupId>software.amazon.awssdk</groupId>
        <artifactId>s3</artifactId>
        <version>${aws.version}</version>
        <exclusions>
          <exclusion>
            <groupId>software.amazon.awssdk</groupId>
            <artifactId>apache-client</artifactId>
          </exclusion>
          <exclusion>
            <groupId>software.amazon.awssdk</groupId>
            <artifactId>apache5-client</artifactId>
          </exclusion>
          <exclusion>
            <groupId>software.amazon.awssdk</groupId>
            <artifactId>netty-nio-client</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>software.amazon.awssdk</groupId>
        <artifactId>url-connection-client</artifactId>
        <version>${aws.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <!-- A shared stack is stopped as its JVM exits. -->
            <forkedProcessExitTimeoutInSeconds>180</forkedProcessExitTimeoutInSeconds>
            <environmentVariables>
              <YENDOR_NO_CLASS_DATA>${no-class-data}</YENDOR_NO_CLASS_DATA>
            </environmentVariables>
            <systemPropertyVariables>
              <longest-poll-ms>300</longest-poll-ms>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <!-- ./yendor compares a jar's time with its sources' to see whether it is stale. -->
            <forceCreation>true</forceCreation>
          </configuration>
        </plugin>
        <plugin>
          <!-- For plain programs: their jar runs with the jars in target/lib. -->
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
          <executions>
            <execution>
              <id>lib</id>
              <phase>package</phase>
              <goals>
                <goal>copy-dependencies</goal>
              </goals>
              <configuration>
                <outputDirectory>${project.build.directory}/lib</outputDirectory>
                <includeScope>runtime</includeScope>
                <stripVersion>true</stripVersion>
                <overWriteReleases>true</overWriteReleases>
                <silent>true</silent>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>io.quarkus</groupId>
          <artifactId>quarkus-maven-plugin</artifactId>
          <version>${quarkus.version}</version>
          <executions>
            <execution>
              <goals>
                <goal>build</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <!-- Only the jars: what ./yendor and the image build. -->
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>
    <profile>
      <id>external</id>
      <properties>
        <groups>external</groups>
        <excludedGroups>none()</excludedGroups>
        <quarkus.build.skip>true</quarkus.build.skip>
        <assembly.skipAssembly>true</assembly.skipAssembly>
        <!-- Compile only changed files, not every module whose dependency has a new jar. -->
        <maven.compiler.useIncrementalCompilation>false</maven.compiler.useIncrementalCompilation>
        <no-class-data/>
        <both-stacks-at-once>false</both-stacks-at-once>
      </properties>
    </profile>
    <profile>
      <!-- Every test, external or not, in one build. -->
      <id>all</id>
      <activation>
        <property>
          <name>all</name>
        </property>
      </activation>
      <properties>
        <excludedGroups>no-such-tag</excludedGroups>
        <no-class-data/>
        <both-stacks-at-once>false</both-stacks-at-once>
      </properties>
    </profile>
    <profile>
      <!-- The formatter, the linters and the check of nullness. -->
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -XepDisableAllWarnings -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.yendor -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine,org.openjdk.jmh.annotations.Param -Xep:DefaultCharset:ERROR -Xep:IntLongMath:ERROR -Xep:MissingOverride:ERROR -Xep:StreamResourceLeak:ERROR -Xep:StringCaseLocaleUsage:ERROR -Xep:UnusedMethod:ERROR -Xep:UnusedVariable:ERROR</arg>
                  </compilerArgs>
                  <annotationProcessorPaths combine.children="append">
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/config/checkstyle.xml</configLocation>
              <sourceDirectories>${project.build.sourceDirectory}</sourceDirectories>
              <testSourceDirectories>${project.build.testSourceDirectory}</testSourceDirectories>
              <includeTestSourceDirectory>true</includeTestSourceDirectory>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
