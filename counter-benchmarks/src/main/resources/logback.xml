<?xml version="1.0" encoding="UTF-8"?>
<!-- Standard output carries the figures, so only warnings are logged, and to standard error. -->
<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%level %logger{0}: %message%n%exception{8}</pattern>
    </encoder>
  </appender>
  <root level="WARN">
    <appender-ref ref="errors"/>
  </root>
</configuration>
