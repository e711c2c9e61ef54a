<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.yendor</groupId>
    <artifactId>yendor</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Measures the hot paths against plain versions of the same work</description>

  <dependencies>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>adventure-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>store</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>harness</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>render-tasks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>intcode-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>1.37</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>1.37</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
