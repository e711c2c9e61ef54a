<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.yendor</groupId>
    <artifactId>yendor</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>eval</artifactId>
  <description>Plays a contest with language models, through the public routes</description>

  <dependencies>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>command</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.yendor</groupId>
      <artifactId>contest-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-open-ai</artifactId>
      <version>1.24.0</version>
      <exclusions>
        <!-- Three megabytes for estimating tokens, which the model's server counts for us. -->
        <exclusion>
          <groupId>com.knuddels</groupId>
          <artifactId>jtokkit</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <!-- The client would log what a server said, which may hold the key. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
      <exclusions>
        <!-- We draw its lines ourselves, so it needs no terminal library. -->
        <exclusion>
          <groupId>org.jline</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.langchain4j</groupId>
      <artifactId>langchain4j-http-client-jdk</artifactId>
      <version>1.24.0</version>
    </dependency>
  </dependencies>
</project>
