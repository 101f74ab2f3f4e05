<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.llano</groupId>
    <artifactId>llano-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>llano-core</artifactId>
  <description>Spanish to English translation at a chosen reading level.</description>

  <properties>
    <module.name>dev.llano</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.llano</groupId>
      <artifactId>llano-readability</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.llano</groupId>
      <artifactId>llano-bpe</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.llano</groupId>
      <artifactId>llano-inference</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.carrot2</groupId>
      <artifactId>morfologik-stemming</artifactId>
    </dependency>
    <dependency>
      <groupId>org.softcatala</groupId>
      <artifactId>spanish-pos-dict</artifactId>
    </dependency>
    <dependency>
      <groupId>com.optimaize.languagedetector</groupId>
      <artifactId>language-detector</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.failsafe</groupId>
      <artifactId>failsafe</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.llano</groupId>
      <artifactId>llano-inference</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
