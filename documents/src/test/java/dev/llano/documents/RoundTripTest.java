package dev.llano.documents;

import static dev.llano.documents.Packages.escape;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/**
 * A translator that changes nothing gives back the same content. Where that leaves a file
 * untouched, a second one writes any text at all, which must be read back as just that text.
 */
class RoundTripTest {
  record Run(String text, boolean bold) {}

  private Path folder;

  @BeforeProperty
  void makeFolder() throws IOException {
    folder = Files.createTempDirectory("llano-test");
  }

  @AfterProperty
  void deleteFolder() throws IOException {
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> signs =
        Arbitraries.of(
                "año", "Yes", "12", " ", " ", "   ", "\n", "\n\n", "\t", "\"", "'", "\\", "<", ">",
                "&", "&amp;", "]]>", ",", ";", ": ", " #", "=", "- ", "[", "}", "%s", "¿", "😀",
                "€")
            .list()
            .ofMaxSize(5)
            .map(parts -> String.join("", parts));
    return Combinators.combine(signs, signs).as((before, after) -> before + " señal " + after);
  }

  @Provide
  Arbitrary<String> values() {
    return Arbitraries.oneOf(texts(), texts().map(String::strip));
  }

  @Provide
  Arbitrary<List<List<Run>>> paragraphs() {
    return Combinators.combine(texts(), Arbitraries.of(true, false))
        .as(Run::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .list()
        .ofMinSize(1)
        .ofMaxSize(3);
  }

  @Property(tries = 40, seed = "1")
  void json(@ForAll("values") String text, @ForAll("values") String english) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Function<String, Object> data = value -> List.of(Map.of(text, value), 1, value);
    String source = json.writerWithDefaultPrettyPrinter().writeValueAsString(data.apply(text));
    Path file = folder.resolve("a.json");
    assertThat(Fake.unchanging().file(file, source)).isEqualTo(source);
    assertThat(json.readValue(new Fake(t -> english).file(file, source), Object.class))
        .isEqualTo(data.apply(english));
  }

  @Property(tries = 150, seed = "2")
  void yaml(
      @ForAll("values") String text,
      @ForAll("values") String english,
      @ForAll DumperOptions.ScalarStyle style,
      @ForAll DumperOptions.FlowStyle flow,
      @ForAll DumperOptions.LineBreak lineBreak)
      throws IOException {
    DumperOptions options = new DumperOptions();
    options.setDefaultScalarStyle(style);
    options.setDefaultFlowStyle(flow);
    options.setLineBreak(lineBreak);
    options.setWidth(12);
    Yaml yaml = new Yaml(options);
    Function<String, Object> data = value -> List.of(Map.of("😀", Map.of(text, value)), value, 1);
    String source = yaml.dump(data.apply(text));
    Path file = folder.resolve("a.yaml");
    assertThat(Fake.unchanging().file(file, source)).isEqualTo(source);
    assertThat(yaml.<Object>load(new Fake(t -> english).file(file, source)))
        .isEqualTo(data.apply(english));
  }

  @Property(tries = 40, seed = "3")
  void properties(
      @ForAll("values") String text, @ForAll("values") String english, @ForAll boolean ascii)
      throws IOException {
    Properties properties = new Properties();
    properties.putAll(Map.of(text, text, "n", "12"));
    StringWriter unicode = new StringWriter();
    ByteArrayOutputStream escaped = new ByteArrayOutputStream();
    properties.store(unicode, "Un comentario");
    properties.store(escaped, "Un comentario");
    String source = ascii ? escaped.toString(ISO_8859_1) : unicode.toString();
    Path file = folder.resolve("a.properties");
    assertThat(Fake.unchanging().file(file, source)).isEqualTo(source);
    Properties read = new Properties();
    read.load(new StringReader(new Fake(t -> english).file(file, source)));
    assertThat(read).isEqualTo(Map.of(text, english, "n", "12"));
  }

  @Property(tries = 60, seed = "4")
  void csv(
      @ForAll("values") String text,
      @ForAll("values") String english,
      @ForAll("separators") char separator)
      throws IOException {
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
    Function<String, List<List<String>>> data =
        value -> List.of(List.of("nº", "texto", "nota"), List.of("1,5", "Sí" + value, text));
    StringBuilder source = new StringBuilder();
    try (CSVPrinter printer = new CSVPrinter(source, format)) {
      printer.printRecords(data.apply(text));
    }
    Path file = folder.resolve("a.csv");
    assertThat(Fake.unchanging().file(file, source.toString())).isEqualTo(source.toString());
    String output = new Fake(t -> "Sí" + english).file(file, source.toString(), "texto");
    try (CSVParser parser = CSVParser.parse(output, format)) {
      assertThat(parser.stream().map(CSVRecord::toList)).isEqualTo(data.apply(english));
    }
  }

  @Provide
  Arbitrary<Character> separators() {
    return Arbitraries.of(',', ';', '\t', '|');
  }

  @Property(tries = 40, seed = "5")
  void po(@ForAll("values") String text) throws IOException {
    ObjectMapper json = new ObjectMapper(); // Its strings are C's, for these characters.
    String entry = "#: a.c:1\nmsgid " + json.writeValueAsString(text) + "\nmsgstr ";
    String output = Fake.unchanging().file(folder.resolve("a.po"), entry + "\"\"\n");
    assertThat(output).contains(entry);
    StringBuilder target = new StringBuilder();
    for (String line : output.substring(output.indexOf(entry) + entry.length()).lines().toList()) {
      target.append(json.readValue(line, String.class));
    }
    assertThat(target).hasToString(text);
  }

  @Property(tries = 30, seed = "6")
  void xliff(@ForAll("paragraphs") List<List<Run>> paragraphs, @ForAll boolean version2)
      throws IOException {
    String bold = version2 ? "<pc id='1'>%s<ph id='2'/></pc>" : "<g id='1'>%s<x id='2'/></g>";
    String unit =
        version2
            ? "<unit id='u'><segment><source>%s</source></segment></unit>"
            : "<trans-unit id='u'><source>%s</source></trans-unit>";
    String units =
        write(paragraphs, unit, run -> (run.bold ? bold : "%s").formatted(escape(run.text)));
    String output =
        Fake.unchanging()
            .file(
                folder.resolve("a.xlf"),
                version2 ? XliffFileTest.version2(units) : XliffFileTest.version1(units));
    Element xml = Jsoup.parse(output, "", Parser.xmlParser());
    assertThat(read(xml, "source", "g, pc")).isEqualTo(marked(paragraphs));
    assertThat(xml.select("target").stream().map(Element::html))
        .isEqualTo(xml.select("source").stream().map(Element::html).toList());
  }

  @Property(tries = 12, seed = "7")
  void docx(@ForAll("paragraphs") List<List<Run>> paragraphs) throws IOException {
    String start = "<w:t xml:space='preserve'>";
    Function<Run, String> runs =
        run ->
            "<w:r>%s%s%s</w:t></w:r>"
                .formatted(
                    run.bold ? "<w:rPr><w:b/></w:rPr>" : "",
                    start,
                    escape(run.text)
                        .replace("\t", "</w:t><w:tab/>" + start)
                        .replace("\n", "</w:t><w:br/>" + start));
    Path file = Packages.docx(folder.resolve("a.docx"), write(paragraphs, "<w:p>%s</w:p>", runs));
    assertThat(read(unchanged(file, "word/document.xml"), "w|p", "w|r:has(w|b)"))
        .isEqualTo(marked(paragraphs));
  }

  @Property(tries = 12, seed = "8")
  void pptx(@ForAll("paragraphs") List<List<Run>> paragraphs) throws IOException {
    Function<Run, String> runs =
        run -> {
          String style = run.bold ? "<a:rPr b='1'/>" : "";
          String start = "<a:r>" + style + "<a:t>";
          String lineEnd = "</a:t></a:r><a:br>" + style + "</a:br>" + start;
          return start + escape(run.text).replace("\n", lineEnd) + "</a:t></a:r>";
        };
    Path file = Packages.pptx(folder.resolve("a.pptx"), write(paragraphs, "<a:p>%s</a:p>", runs));
    assertThat(read(unchanged(file, "ppt/slides/slide1.xml"), "a|p", "a|r:has([b=1])"))
        .isEqualTo(marked(paragraphs));
  }

  @Property(tries = 12, seed = "9")
  void xlsx(@ForAll("paragraphs") List<List<Run>> paragraphs) throws IOException {
    Function<Run, String> runs =
        run ->
            "<r>%s<t xml:space='preserve'>%s</t></r>"
                .formatted(run.bold ? "<rPr><b/></rPr>" : "", escape(run.text));
    StringBuilder rows = new StringBuilder();
    for (int i = 1; i <= paragraphs.size(); i++) {
      rows.append(
          "<row r='%1$d'><c r='A%1$d' t='inlineStr'>%2$s</c><c r='B%1$d'><v>1.5</v></c></row>"
              .formatted(i, write(paragraphs.subList(i - 1, i), "<is>%s</is>", runs)));
    }
    Path file = Packages.xlsx(folder.resolve("a.xlsx"), rows.toString(), "");
    assertThat(read(unchanged(file, "xl/sharedStrings.xml"), "si", "r:has(b)"))
        .isEqualTo(marked(paragraphs));
    assertThat(
            Packages.xml(Fake.output(file), "xl/worksheets/sheet1.xml")
                .select("c[r^=B]")
                .eachText())
        .hasSameSizeAs(paragraphs)
        .containsOnly("1.5");
  }

  @Property(tries = 30, seed = "10")
  void odt(@ForAll("paragraphs") List<List<Run>> paragraphs) throws IOException {
    Function<Run, String> runs =
        run ->
            (run.bold ? "<text:span>%s</text:span>" : "%s")
                .formatted(
                    escape(run.text)
                        .replace(" ", "<text:s/>")
                        .replace("\t", "<text:tab/>")
                        .replace("\n", "<text:line-break/>"));
    Path file =
        Packages.odt(folder.resolve("a.odt"), write(paragraphs, "<text:p>%s</text:p>", runs));
    Element xml = unchanged(file, "content.xml");
    assertThat(read(xml, "text|p", "text|span")).isEqualTo(marked(paragraphs));
    assertThat(Packages.entry(Fake.output(file), "content.xml").replaceAll("</?text:span>", ""))
        .as("white space that a reader would collapse")
        .doesNotContain("  ", "<text:p> ", "\t");
  }

  private static Element unchanged(Path file, String entry) throws IOException {
    assertThat(Fake.translate(Fake.unchanging(), file).sentences()).isNotEmpty();
    return Packages.xml(Fake.output(file), entry);
  }

  private static String write(List<List<Run>> paragraphs, String frame, Function<Run, String> run) {
    return paragraphs.stream()
        .map(runs -> frame.formatted(runs.stream().map(run).collect(joining())))
        .collect(joining());
  }

  /** Each paragraph's text, with a star after every bold letter. */
  private static List<String> marked(List<List<Run>> paragraphs) {
    return paragraphs.stream()
        .map(runs -> runs.stream().map(run -> mark(run.text, run.bold)).collect(joining()))
        .toList();
  }

  private static String mark(String text, boolean bold) {
    return bold ? text.replaceAll("\\S", "$0*") : text;
  }

  private static List<String> read(Element xml, String paragraph, String bold) {
    List<String> paragraphs = new ArrayList<>();
    for (Element element : xml.select(paragraph)) {
      StringBuilder out = new StringBuilder();
      element.forEachNode(
          node -> {
            if (node instanceof TextNode text) {
              out.append(mark(text.getWholeText(), text.parentElement().closest(bold) != null));
            }
            out.append(
                switch (node.nodeName()) {
                  case "w:tab", "text:tab" -> "\t";
                  case "w:br", "a:br", "text:line-break" -> "\n";
                  case "text:s" -> " ";
                  default -> "";
                });
          });
      paragraphs.add(out.toString());
    }
    return paragraphs;
  }
}
