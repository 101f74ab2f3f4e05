package dev.llano.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.xml.XmlEscapers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Makes the least Office files that hold some content. */
final class Packages {
  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String RELATIONS = SCHEMAS + "officeDocument/2006/relationships";
  private static final String WORD = " xmlns:w='" + SCHEMAS + "wordprocessingml/2006/main'";
  private static final String SHEET = " xmlns='" + SCHEMAS + "spreadsheetml/2006/main'";
  private static final String R = " xmlns:r='" + RELATIONS + "'";
  private static final String SLIDES =
      " xmlns:p='%spresentationml/2006/main' xmlns:a='%sdrawingml/2006/main'%s"
          .formatted(SCHEMAS, SCHEMAS, R);

  private final Map<String, String> entries = new LinkedHashMap<>();
  private final Map<String, String> relations = new LinkedHashMap<>();
  private final StringBuilder types = new StringBuilder();

  static Path docx(Path file, String body) throws IOException {
    String main = "word/document.xml";
    return new Packages()
        .part(
            "",
            main,
            "officeDocument",
            "wordprocessingml.document.main",
            "<w:document%s%s><w:body>%s</w:body></w:document>".formatted(WORD, R, body))
        .part(
            main, "word/styles.xml", "styles", "wordprocessingml.styles", "<w:styles" + WORD + "/>")
        .save(file);
  }

  static Path pptx(Path file, String paragraphs) throws IOException {
    String main = "ppt/presentation.xml";
    return new Packages()
        .part(
            "",
            main,
            "officeDocument",
            "presentationml.presentation.main",
            "<p:presentation%s><p:sldIdLst><p:sldId id='256' r:id='slide'/></p:sldIdLst></p:presentation>"
                .formatted(SLIDES))
        .part(
            main,
            "ppt/slides/slide1.xml",
            "slide",
            "presentationml.slide",
            """
            <p:sld%s><p:cSld><p:spTree><p:sp><p:nvSpPr><p:cNvPr id='2' name='Forma' descr='Un perro'/>\
            <p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr/><p:txBody><a:bodyPr/>%s</p:txBody></p:sp>\
            </p:spTree></p:cSld></p:sld>"""
                .formatted(SLIDES, paragraphs))
        .save(file);
  }

  /** {@code columns} are those of a table over A1:B2, or empty for none. */
  static Path xlsx(Path file, String rows, String columns) throws IOException {
    String main = "xl/workbook.xml";
    String sheet = "xl/worksheets/sheet1.xml";
    String table = "<tableParts><tablePart r:id='table'/></tableParts>";
    Packages book =
        new Packages()
            .part(
                "",
                main,
                "officeDocument",
                "spreadsheetml.sheet.main",
                "<workbook%s%s><sheets><sheet name='Hoja' sheetId='1' r:id='worksheet'/></sheets></workbook>"
                    .formatted(SHEET, R))
            .part(
                main,
                sheet,
                "worksheet",
                "spreadsheetml.worksheet",
                "<worksheet%s%s><sheetData>%s</sheetData>%s</worksheet>"
                    .formatted(SHEET, R, rows, columns.isEmpty() ? "" : table))
            .part(
                main,
                "xl/styles.xml",
                "styles",
                "spreadsheetml.styles",
                "<styleSheet"
                    + SHEET
                    + "><fonts><font/></fonts><fills><fill><patternFill/></fill></fills><cellXfs><xf numFmtId='0' fontId='0' fillId='0'/></cellXfs></styleSheet>");
    if (!columns.isEmpty()) {
      book.part(
          sheet,
          "xl/tables/table1.xml",
          "table",
          "spreadsheetml.table",
          "<table%s id='1' name='T' displayName='T' ref='A1:B2'><tableColumns>%s</tableColumns></table>"
              .formatted(SHEET, columns));
    }
    return book.save(file);
  }

  static String cell(String reference, String text) {
    return "<c r='%s' t='inlineStr'><is><t xml:space='preserve'>%s</t></is></c>"
        .formatted(reference, escape(text));
  }

  static Path odt(Path file, String body) throws IOException {
    Map<String, String> entries = new LinkedHashMap<>();
    entries.put("mimetype", "application/vnd.oasis.opendocument.text");
    entries.put(
        "content.xml",
        """
        <office:document-content xmlns:office='@office:1.0' xmlns:text='@text:1.0' \
        xmlns:style='@style:1.0' xmlns:fo='@xsl-fo-compatible:1.0'><office:automatic-styles>\
        <style:text-properties fo:language='es' fo:country='MX'/></office:automatic-styles>\
        <office:body><office:text>%s</office:text></office:body></office:document-content>"""
            .replace("@", "urn:oasis:names:tc:opendocument:xmlns:")
            .formatted(body));
    return zip(file, entries);
  }

  static Path zip(Path file, Map<String, String> entries) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  static String entry(Path file, String name) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), UTF_8);
    }
  }

  /** An entry, read by another parser than the product's. */
  static Element xml(Path file, String name) throws IOException {
    return Jsoup.parse(entry(file, name), "", Parser.xmlParser());
  }

  static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }

  private Packages part(String owner, String name, String relation, String type, String xml) {
    entries.put(name, "<?xml version='1.0' encoding='UTF-8'?>" + xml);
    types.append(
        "<Override PartName='/%s' ContentType='application/vnd.openxmlformats-officedocument.%s+xml'/>"
            .formatted(name, type));
    int slash = owner.lastIndexOf('/') + 1;
    String folder = owner.substring(0, slash);
    String target =
        name.startsWith(folder) ? name.substring(slash) : name.replaceFirst("\\w+", "..");
    relations.merge(
        folder + "_rels/" + owner.substring(slash) + ".rels",
        "<Relationship Id='%s' Type='%s/%s' Target='%s'/>"
            .formatted(relation, RELATIONS, relation, target),
        String::concat);
    return this;
  }

  private Path save(Path file) throws IOException {
    relations.forEach(
        (name, list) ->
            entries.put(
                name,
                "<Relationships xmlns='%spackage/2006/relationships'>%s</Relationships>"
                    .formatted(SCHEMAS, list)));
    entries.put(
        "[Content_Types].xml",
        """
        <Types xmlns='%spackage/2006/content-types'><Default Extension='rels' \
        ContentType='application/vnd.openxmlformats-package.relationships+xml'/>%s</Types>"""
            .formatted(SCHEMAS, types));
    return zip(file, entries);
  }
}
