<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.llano</groupId>
    <artifactId>llano-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>llano-training</artifactId>
  <description>Corpus preparation, word alignment, training and evaluation.</description>

  <properties>
    <module.name>dev.llano.training</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.llano</groupId>
      <artifactId>llano-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-inference</artifactId>
    </dependency>
  </dependencies>
</project>
