<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.counters</groupId>
    <artifactId>counters-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>counter-examples</artifactId>
  <packaging>pom</packaging>
  <name>Counters examples</name>
  <description>The demo, and one small application for each adapter. Not published.</description>

  <modules>
    <module>demo</module>
    <module>docs-check</module>
  </modules>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <!-- Naming either empty profile turns the applications off: the demo should not wait for their downloads, and they need Spring Boot 4. -->
  <profiles>
    <profile>
      <id>applications</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>support</module>
        <module>social</module>
        <module>wallet</module>
        <module>shop</module>
        <module>two-instances</module>
        <module>kafka</module>
      </modules>
    </profile>
    <profile>
      <id>demo</id>
    </profile>
    <profile>
      <id>previous-line</id>
    </profile>
  </profiles>
</project>
