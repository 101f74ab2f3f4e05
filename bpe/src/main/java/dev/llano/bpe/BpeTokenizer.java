package dev.llano.bpe;

import com.google.common.base.Enums;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The tokenizer of a trained model: Moses rules, truecasing and BPE. It encodes the source language
 * and decodes English.
 *
 * <p>Both languages share one list of pieces. Those that English uses come first, so a model's
 * output layer needs only the first {@link #targetSize()} ids. A model's own tokens, such as level
 * tags, take the ids from {@link #size()} up.
 */
public final class BpeTokenizer implements Tokenizer {
  /** The id that a decoder starts from. */
  public static final int START = 1;

  /** The id that ends a sentence. */
  public static final int END = 2;

  static final int UNKNOWN = 0;
  static final List<String> RESERVED = List.of("<unk>", "<s>", "</s>");
  private static final String HEADER = "llano-bpe ";
  private static final int VERSION = 2;

  /** What a tokenizer is made of; the pieces are in the order of their ids. */
  record Parts(
      Moses sourceRules,
      BpeCodes codes,
      Truecaser sourceCase,
      Truecaser targetCase,
      List<String> sharedPieces,
      List<String> targetPieces,
      List<String> sourcePieces) {}

  private final Parts parts;
  private final List<String> pieces = new ArrayList<>(RESERVED);
  private final SideEncoder source;
  private final SideEncoder target;

  BpeTokenizer(Parts parts) {
    this.parts = parts;
    Map<String, Integer> sourceIds = number(parts.sharedPieces());
    Map<String, Integer> targetIds = new HashMap<>(sourceIds);
    targetIds.putAll(number(parts.targetPieces()));
    sourceIds.putAll(number(parts.sourcePieces()));
    source = new SideEncoder(parts.sourceCase(), parts.codes(), sourceIds);
    target = new SideEncoder(parts.targetCase(), parts.codes(), targetIds);
  }

  /** Reads a file that {@link #write} wrote. */
  public static BpeTokenizer read(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    String header = lines.isEmpty() ? "" : lines.get(0);
    Integer version =
        header.startsWith(HEADER) ? Ints.tryParse(header.substring(HEADER.length())) : null;
    if (version == null) {
      throw new IOException(file + " is not a Llano BPE tokenizer");
    }
    if (version < 1 || version > VERSION) {
      throw new IOException(
          "%s is too %s: its format is %d, and this Llano reads 1 to %d"
              .formatted(file, version > VERSION ? "new" : "old", version, VERSION));
    }
    List<List<String>> sections = new ArrayList<>();
    for (int at = 1; sections.size() < (version == 1 ? 6 : 7); ) {
      Integer size = at < lines.size() ? Ints.tryParse(lines.get(at++)) : null;
      if (size == null || size < 0 || size > lines.size() - at) {
        throw new IOException(file + " is corrupt: a section is missing or cut short");
      }
      sections.add(lines.subList(at, at + size));
      at += size;
    }
    String name = version == 1 ? Moses.SPANISH.name() : String.join(" ", sections.get(6));
    Moses rules = Enums.getIfPresent(Moses.class, name).orNull();
    if (rules == null) {
      throw new IOException(file + " is too new: this Llano has no tokenizing rules for " + name);
    }
    return new BpeTokenizer(
        new Parts(
            rules,
            BpeCodes.parse(sections.get(0), file.toString()),
            new Truecaser(sections.get(1)),
            new Truecaser(sections.get(2)),
            List.copyOf(sections.get(3)),
            List.copyOf(sections.get(4)),
            List.copyOf(sections.get(5))));
  }

  /**
   * Writes UTF-8 text: the line {@code llano-bpe 1}, then six sections, each a count and that many
   * lines. They are the BPE codes, the usual forms of source words and of English words, and the
   * pieces of both languages, of English alone and of the source alone. A source that is not
   * Spanish makes it {@code llano-bpe 2}, with a seventh section that names its {@link Moses}
   * rules.
   */
  public void write(Path file) throws IOException {
    List<List<String>> sections =
        Lists.newArrayList(
            parts.codes().lines(),
            parts.sourceCase().usualForms(),
            parts.targetCase().usualForms(),
            parts.sharedPieces(),
            parts.targetPieces(),
            parts.sourcePieces());
    boolean spanish = sourceRules() == Moses.SPANISH;
    if (!spanish) {
      sections.add(List.of(sourceRules().name()));
    }
    StringBuilder text = new StringBuilder(HEADER).append(spanish ? 1 : VERSION).append('\n');
    for (List<String> section : sections) {
      text.append(section.size()).append('\n');
      section.forEach(line -> text.append(line).append('\n'));
    }
    Files.writeString(file, text);
  }

  @Override
  public int[] encode(String text) {
    return encodeSource(sourceRules().tokenize(sourceRules().normalize(text)));
  }

  /** Returns the rules by which source text is normalised and split into tokens. */
  public Moses sourceRules() {
    return parts.sourceRules();
  }

  /** Returns the ids of source tokens from {@link Moses#tokenize}. */
  public int[] encodeSource(List<String> tokens) {
    return source.encode(tokens);
  }

  /** Returns the ids of English tokens from {@link Moses#tokenize}. */
  public int[] encodeTarget(List<String> tokens) {
    return target.encode(tokens);
  }

  @Override
  public String decode(int[] ids) {
    List<String> tokens = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    for (int id : ids) {
      if (id < RESERVED.size()) {
        continue;
      }
      String piece = piece(id);
      word.append(piece);
      if (piece.endsWith(BpeCodes.JOINER)) {
        word.setLength(word.length() - BpeCodes.JOINER.length());
      } else {
        tokens.add(word.toString());
        word.setLength(0);
      }
    }
    if (!word.isEmpty()) {
      tokens.add(word.toString());
    }
    return Moses.ENGLISH.detokenize(Truecaser.detruecase(tokens));
  }

  /** Returns an id's piece, or {@code <tag>} for one of the model's own tokens. */
  @Override
  public String piece(int id) {
    return id < pieces.size() ? pieces.get(id) : "<tag>";
  }

  @Override
  public int size() {
    return pieces.size();
  }

  /** Returns how many ids, counting from 0, English text can have. */
  public int targetSize() {
    return pieces.size() - parts.sourcePieces().size();
  }

  @Override
  public int unknownId() {
    return UNKNOWN;
  }

  @Override
  public Tokenizer target() {
    return new English();
  }

  private final class English implements Tokenizer {
    @Override
    public int[] encode(String text) {
      return encodeTarget(Moses.ENGLISH.tokenize(Moses.ENGLISH.normalize(text)));
    }

    @Override
    public String decode(int[] ids) {
      return BpeTokenizer.this.decode(ids);
    }

    @Override
    public String piece(int id) {
      return BpeTokenizer.this.piece(id);
    }

    @Override
    public int size() {
      return BpeTokenizer.this.size();
    }

    @Override
    public int unknownId() {
      return UNKNOWN;
    }
  }

  private Map<String, Integer> number(List<String> more) {
    Map<String, Integer> ids = new HashMap<>();
    for (String piece : more) {
      ids.put(piece, pieces.size());
      pieces.add(piece);
    }
    return ids;
  }
}
