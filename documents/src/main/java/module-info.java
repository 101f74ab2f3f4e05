/** Translates Office, XLIFF, PO and data files. */
module dev.llano.documents {
  requires transitive dev.llano;
  requires com.fasterxml.jackson.core;
  requires com.google.common;
  requires java.xml;
  requires org.apache.commons.csv;
  requires org.jsoup;
  requires org.yaml.snakeyaml;
  requires static org.jspecify;

  // Okapi's jars name no module, so a build tool may leave them on the class path. Either place
  // works. Nor can they ask for the modules that they use.
  requires static okapi.core;
  requires static okapi.filter.openxml;
  requires com.ctc.wstx;
  requires com.ibm.icu;
  requires com.twelvemonkeys.common.io;
  requires org.slf4j;

  exports dev.llano.documents;
}
