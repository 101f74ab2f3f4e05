/** The {@code llano} command. */
module dev.llano.cli {
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires dev.llano;
  requires dev.llano.documents;
  requires dev.llano.training;
  requires info.picocli;
  requires me.tongfei.progressbar;
  requires org.jsoup;
  requires static org.jspecify;

  opens dev.llano.cli to
      info.picocli;
}
