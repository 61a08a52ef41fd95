<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.fermata</groupId>
  <artifactId>fermata</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Fermata</name>
  <description>A 2D level editor in which a running game can be paused, edited, stepped and played on.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <modules>
    <module>runtime</module>
    <module>editor</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <!-- Only the editor has something to launch. The plugin wants an executable even where it skips. -->
    <exec.skip>true</exec.skip>
    <exec.executable>${java.home}/bin/java</exec.executable>
    <!-- The benchmarks ask for huge pages where bin/fermata does; Java knows that option only on Linux. -->
    <bench.pages>-XX:-UseLargePages</bench.pages>
    <!-- Error Prone checks that are off. Arrays of enum constants and timers are indexed by ordinal on purpose;
         immutable values are compared by identity to learn cheaply that nothing changed. -->
    <lint.off>-Xep:EnumOrdinal:OFF -Xep:ReferenceEquality:OFF</lint.off>
    <jackson.version>2.23.0</jackson.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <!-- Tests are over before the optimising compiler would pay for itself. -->
            <argLine>-Djava.awt.headless=true -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
            <forkCount>2</forkCount>
            <systemPropertyVariables>
              <fermata.samples>${project.basedir}/../scenes</fermata.samples>
              <fermata.home>${project.basedir}/../editor/src/main/dist</fermata.home>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <!-- The linters compile the sources a second time, in verify, so that opening the editor never waits for
           them. Both use testCompile, because compile would replace the module's jar with its output. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <executions>
          <execution>
            <id>lint-main</id>
            <phase>verify</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}/src/build/java</root>
              </compileSourceRoots>
              <outputDirectory>${project.build.directory}/lint/main</outputDirectory>
              <generatedTestSourcesDirectory>${project.build.directory}/lint/generated</generatedTestSourcesDirectory>
              <showWarnings>true</showWarnings>
              <compilerArgs>
                <arg>-Werror</arg>
                <!-- The classes of BentoFX carry annotations of its build tool, which "classfile" would report as missing. -->
                <arg>-Xlint:all,-processing,-path,-options,-classfile</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <arg>-Xplugin:ErrorProne ${lint.off} -Xep:NullAway:WARN -XepOpt:NullAway:OnlyNullMarked=true</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
          <execution>
            <id>lint-tests</id>
            <phase>verify</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
              </compileSourceRoots>
              <outputDirectory>${project.build.directory}/lint/test</outputDirectory>
              <generatedTestSourcesDirectory>${project.build.directory}/lint/generated</generatedTestSourcesDirectory>
              <showWarnings>true</showWarnings>
              <compilerArgs>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <arg>-Xplugin:ErrorProne ${lint.off}</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>scenes/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux</id>
      <activation>
        <os>
          <name>Linux</name>
        </os>
      </activation>
      <properties>
        <bench.pages>-XX:+UseTransparentHugePages</bench.pages>
      </properties>
    </profile>
  </profiles>
</project>
