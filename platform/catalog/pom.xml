<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.yendor</groupId>
    <artifactId>yendor</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>catalog</artifactId>
  <description>How the API describes games, for the services that have them and the gateway</description>

  <dependencies>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>http</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
