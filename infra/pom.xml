<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gluetriage</groupId>
    <artifactId>glue-triage-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>glue-triage-infra</artifactId>
  <description>The GlueTriage construct and the CDK app that uses it</description>

  <dependencies>
    <dependency>
      <groupId>dev.gluetriage</groupId>
      <artifactId>glue-triage-core</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- A CDK app reads no SQL. -->
        <exclusion>
          <groupId>org.apache.spark</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.antlr</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- None of its classes: this only has the function's archive built first. -->
    <dependency>
      <groupId>dev.gluetriage</groupId>
      <artifactId>glue-triage-function</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>software.amazon.awscdk</groupId>
      <artifactId>aws-cdk-lib</artifactId>
      <version>2.263.0</version>
    </dependency>
    <dependency>
      <groupId>software.constructs</groupId>
      <artifactId>constructs</artifactId>
      <version>10.8.1</version>
    </dependency>
    <!-- The JDK's zip files hold no modes. -->
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>1.19.0</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.20.0</version>
    </dependency>
    <dependency>
      <groupId>io.github.cdklabs</groupId>
      <artifactId>cdknag</artifactId>
      <version>2.37.55</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>software.amazon.event.ruler</groupId>
      <artifactId>event-ruler</artifactId>
      <version>2.1.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- The construct carries the function's code, so that an app needs nothing else. -->
    <resources>
      <resource>
        <directory>../function/${build.folder}</directory>
        <includes>
          <include>glue-triage-function.jar</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- These tests need the packaged function, so `mvn test` leaves them to `mvn verify`. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Each fork would start the CDK and its validator again. -->
          <forkCount>1</forkCount>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
