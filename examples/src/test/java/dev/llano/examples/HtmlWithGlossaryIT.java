package dev.llano.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HtmlWithGlossaryIT {
  @Test
  void termsAndTagsStayTogether() throws Exception {
    assertThat(Program.output(HtmlWithGlossary.class))
        .singleElement()
        .asString()
        .contains("<b>insulin</b>", "<a href=\"/citas\">Portal Salud</a>", "appointment");
  }
}
