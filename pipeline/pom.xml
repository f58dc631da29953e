<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.breakwater</groupId>
    <artifactId>breakwater</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>breakwater-pipeline</artifactId>
  <description>Fallback chains, the checks and the rules. No HTTP, no SQL.</description>

  <dependencies>
    <dependency>
      <groupId>dev.breakwater</groupId>
      <artifactId>breakwater-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.microprofile.fault-tolerance</groupId>
      <artifactId>microprofile-fault-tolerance-api</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The fake sources serve the app's tests too. A build that skips tests must still find the jar. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <includes>
                <include>**/fake/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
