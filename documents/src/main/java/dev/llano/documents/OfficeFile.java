package dev.llano.documents;

import com.google.common.base.Throwables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.sf.okapi.common.Event;
import net.sf.okapi.common.LocaleId;
import net.sf.okapi.common.filterwriter.IFilterWriter;
import net.sf.okapi.common.resource.ITextUnit;
import net.sf.okapi.common.resource.RawDocument;
import net.sf.okapi.common.resource.TextFragment;
import net.sf.okapi.filters.openxml.ConditionalParameters;
import net.sf.okapi.filters.openxml.OpenXMLFilter;

/** Reads Word, PowerPoint and Excel files through Okapi. */
final class OfficeFile {
  static {
    // When Llano is on the module path, Okapi's jars may have been left on the class path.
    OfficeFile.class.getModule().addReads(ClassLoader.getSystemClassLoader().getUnnamedModule());
  }

  private static final LocaleId ENGLISH = LocaleId.fromBCP47(Languages.ENGLISH);

  private final List<Event> events = new ArrayList<>();
  private final List<Unit> units = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final Workbook workbook = new Workbook(warnings);
  private final OfficeDetails details = new OfficeDetails();

  private OfficeFile() {}

  static Document read(Path path, DocumentFormat format) throws IOException {
    OfficeFile office = new OfficeFile();
    List<Unit> labels = new ArrayList<>();
    try (Archive archive = Archive.open(path)) {
      archive.checkLimits();
      String folder =
          format == DocumentFormat.DOCX ? "word" : format == DocumentFormat.PPTX ? "ppt" : "xl";
      if (archive.names(folder + "/.+").isEmpty()) {
        throw new FaultyFileException("it is a ZIP archive, but not a " + format + " file");
      }
      office.workbook.read(archive);
      office.details.read(archive, labels, office.warnings);
    }
    IFilterWriter writer = office.extract(path);
    office.units.addAll(labels);
    return new Document(office.units, office.warnings, out -> office.write(writer, out));
  }

  private IFilterWriter extract(Path path) {
    try (OpenXMLFilter filter = new OpenXMLFilter()) {
      configure(filter.getParameters());
      filter.open(new RawDocument(path.toUri(), "UTF-8", LocaleId.SPANISH, ENGLISH));
      String part = "";
      while (filter.hasNext()) {
        Event event = filter.next();
        events.add(event);
        if (event.isStartSubDocument()) {
          part = event.getStartSubDocument().getName();
        } else if (event.isTextUnit()) {
          add(event.getTextUnit(), part);
        }
      }
      return filter.createFilterWriter();
    } catch (RuntimeException e) {
      throw new FaultyFileException(
          "it cannot be read as an Office file (%s): open it and save it again"
              .formatted(Throwables.getRootCause(e).getMessage()),
          e);
    }
  }

  private static void configure(ConditionalParameters parameters) {
    parameters.setAddTabAsCharacter(true);
    parameters.setAddLineSeparatorCharacter(true);
    parameters.setIgnoreSoftHyphenTag(true);
    parameters.setReplaceNoBreakHyphenTag(true);
    parameters.setAllowWordStyleOptimisation(false); // It adds styles of its own.
    parameters.tsComplexFieldDefinitionsToExtract.add("TOC");
    parameters.setTranslateDocProperties(false);
    parameters.setTranslatePowerpointDocProperties(false);
    parameters.setTranslateWordExcludeGraphicMetaData(true);
    parameters.setIgnorePlaceholdersInPowerpointMasters(true);
    parameters.setTranslatePowerpointHidden(true);
    parameters.setTranslateExcelHidden(true); // A look-up must still find its row.
    parameters.setTranslateExcelDrawings(true);
    parameters.setTranslateExcelDiagramData(true);
  }

  private void add(ITextUnit unit, String part) {
    TextFragment source = unit.getSource().getFirstContent();
    List<Piece> pieces = OkapiText.read(source);
    String text = Piece.textOf(pieces);
    if (!unit.isTranslatable() || !Values.isProse(text)) {
      return;
    }
    boolean cell = part.endsWith("sharedStrings.xml");
    String location =
        cell && unit.getName() != null
            ? unit.getName()
            : place(part) + "paragraph " + counts.merge(part, 1, Integer::sum);
    if (cell && workbook.isCompared(location, text)) {
      return;
    }
    units.add(
        new Unit(
            location,
            part.startsWith("xl/") ? null : part,
            pieces,
            english -> {
              if (!cell || workbook.accepts(location, text, english.text())) {
                unit.setTargetContent(ENGLISH, OkapiText.write(english.pieces(), source));
              }
            }));
  }

  /** "ppt/notesSlides/notesSlide2.xml" is "notes slide 2, ". */
  private static String place(String part) {
    String name = part.replaceAll(".*/|\\.xml$", "");
    return name.matches("document\\d*")
        ? ""
        : name.replaceAll("(?<=[a-z])(?=[A-Z\\d])", " ").toLowerCase(Locale.ROOT) + ", ";
  }

  private void write(IFilterWriter writer, OutputStream out) throws IOException {
    Path folder = Files.createTempDirectory("llano");
    try {
      Path draft = folder.resolve("draft.zip");
      try (writer) {
        writer.setOptions(ENGLISH, "UTF-8");
        writer.setOutput(draft.toString());
        events.forEach(writer::handleEvent);
      } catch (RuntimeException e) {
        throw new IOException(Throwables.getRootCause(e).toString(), e);
      }
      try (Archive archive = Archive.open(draft)) {
        archive.copy(out, details.finish(archive));
      }
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
