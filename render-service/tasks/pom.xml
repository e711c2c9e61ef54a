<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.yendor</groupId>
    <artifactId>yendor</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>render-tasks</artifactId>
  <description>First-person tasks: generated levels, rewards and oracles</description>

  <properties>
    <argLine>-XX:+UseSerialGC -Djava.awt.headless=true --add-modules=jdk.incubator.vector</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>render-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
