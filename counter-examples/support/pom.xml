<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.counters</groupId>
    <artifactId>counter-examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>example-support</artifactId>
  <name>Counters example: shared code</name>
  <description>What the example applications share. Not published.</description>

  <dependencies>
    <dependency>
      <groupId>dev.counters</groupId>
      <artifactId>counter-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.counters</groupId>
      <artifactId>counter-devservers</artifactId>
    </dependency>
    <!-- Optional, so that each example lists what it needs, and the Kafka consumer runs without Spring. -->
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-webmvc</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-jdbc</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
