<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gluetriage</groupId>
    <artifactId>glue-triage-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>glue-triage-core</artifactId>
  <description>Glue's side of the diagnosis, and whom to tell. It has no AWS SDK</description>

  <dependencies>
    <dependency>
      <groupId>dev.gluetriage</groupId>
      <artifactId>glue-triage-spark-diagnosis</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The function's tests share Run. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/Run.class</include>
                <include>**/Run$*.class</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
