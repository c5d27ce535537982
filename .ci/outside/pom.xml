<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>outside</groupId>
  <artifactId>outside</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Uses the published artifacts as an application does. It is copied out of the checkout to run.</description>

  <modules>
    <module>like</module>
    <module>every-module</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.counters</groupId>
        <artifactId>counter-bom</artifactId>
        <version>0.1.0-SNAPSHOT</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <profiles>
    <profile>
      <id>deployed</id>
      <activation>
        <property>
          <name>deployed.url</name>
        </property>
      </activation>
      <repositories>
        <repository>
          <id>deployed</id>
          <url>${deployed.url}</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>
