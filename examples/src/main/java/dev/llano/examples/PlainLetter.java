package dev.llano.examples;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.documents.DocumentTranslation;
import dev.llano.documents.DocumentTranslator;
import java.nio.file.Path;

/** Turns a Spanish Word letter into a plain-English one, with its layout and formatting. */
public final class PlainLetter {
  private PlainLetter() {}

  /** Takes the two files' names, such as carta.docx and letter.docx. Prints what to check. */
  public static void main(String[] args) {
    try (ReadabilityTranslator translator = ReadabilityTranslator.create()) {
      DocumentTranslation letter =
          DocumentTranslator.of(translator)
              .translate(Path.of(args[0]), Path.of(args[1]), Level.VERY_SIMPLE);
      System.out.println("Translated " + letter.sentences().size() + " sentences into " + args[1]);
      letter.warnings().forEach(System.out::println);
      for (DocumentTranslation.Sentence sentence : letter.sentences()) {
        if (sentence.needsReview()) {
          System.out.println("Check " + sentence.location() + ": " + sentence.english());
        }
      }
    }
  }
}
