<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.llano</groupId>
    <artifactId>llano-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>llano-documents</artifactId>
  <description>Translates Office, XLIFF, PO and data files.</description>

  <properties>
    <excludedGroups>office</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.llano</groupId>
      <artifactId>llano-core</artifactId>
    </dependency>
    <dependency>
      <groupId>net.sf.okapi.filters</groupId>
      <artifactId>okapi-filter-openxml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Adds the test that needs LibreOffice. -->
    <profile>
      <id>office</id>
      <properties>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>
