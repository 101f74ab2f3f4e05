package dev.llano.training.lexicon;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.llano.LlanoException;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.io.LineReader;
import dev.llano.training.corpus.CorpusFiles;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Merges dictionaries whose lines are {@code headword {class} [labels] :: translations}. They are
 * read as Spanish to English, unless a comment line starts with {@code # English :: Spanish}.
 */
final class Wiktionary {
  private static final int MOST_GLOSSES = 6;
  private static final Pattern LINE = Pattern.compile("([^{]+)\\{([^}]+)}(.*?)::(.*)");
  private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)|\\[[^\\]]*]|\\{[^}]*}");
  private static final Pattern UNWANTED =
      Pattern.compile(
          "\\[[^\\]]*\\b(?:obsolete|archaic|dated|rare|vulgar|slang|vesre|offensive|pejorative"
              + "|derogatory|participle|es-compound)\\b");
  private static final Pattern REFERENCE =
      Pattern.compile(".*\\b(?:form|spelling|plural|feminine|diminutive|superlative) of\\b.*");
  private static final Pattern ENGLISH = Pattern.compile("[a-z'-]+(?: [a-z'-]+){0,3}");
  private static final Pattern SPANISH = Pattern.compile("\\p{L}+(?: \\p{L}+){0,5}");

  /** A long definition that opens with a verb of its own and its object stands for that verb. */
  private static final Pattern WORDY_VERB =
      Pattern.compile(
          "^(?!make|give|have|take|put|do|be|get|cause|form|use|become)([a-z]+) (?:an?|the|someone|something)(?: \\S+){3,}$");

  private static final Pattern ARTICLE = Pattern.compile("^(?:an?|the) ");
  private static final Pattern REFLEXIVE = Pattern.compile("^(\\p{L}*[aeií]r)se$");
  private static final Splitter ITEMS = Splitter.on(CharMatcher.anyOf(",;"));

  // Spanish headword, word class, English gloss, number of lines that give it.
  private final Map<String, Map<PartOfSpeech, Map<String, Double>>> votes = new HashMap<>();

  void read(Path file) {
    boolean fromEnglish = false;
    int entries = 0;
    try (LineReader lines = CorpusFiles.open(file)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Matcher entry = LINE.matcher(Normalizer.normalize(line, Normalizer.Form.NFC));
        if (line.strip().startsWith("#")) {
          fromEnglish |= line.strip().startsWith("# English :: Spanish");
        } else if (entry.matches()) {
          entries++;
          add(entry, fromEnglish);
        }
      }
    }
    if (entries == 0) {
      throw new LlanoException(
          file + " is not a dictionary: no line reads 'headword {class} :: translations'");
    }
  }

  private void add(Matcher entry, boolean fromEnglish) {
    String tag = entry.group(2);
    if (tag.matches("prop.*|.*fix|abbr|letter|symbol|initialism|acronym")
        || UNWANTED.matcher(entry.group(3)).find()) {
      return;
    }
    PartOfSpeech part = partOfSpeech(tag);
    String headword = entry.group(1);
    if (!fromEnglish) {
      vote(headword, part, "", 0);
    }
    String translations =
        fromEnglish ? UNWANTED.matcher(entry.group(4)).replaceAll("?[") : entry.group(4);
    double weight = entry.group(3).contains("[") ? 0.5 : 1;
    for (String item : ITEMS.split(withoutAsides(withoutAsides(translations)))) {
      vote(fromEnglish ? item : headword, part, fromEnglish ? headword : item, weight);
      weight *= 0.8;
    }
  }

  private static String withoutAsides(String text) {
    return ASIDE.matcher(text).replaceAll(" ");
  }

  private void vote(String rawSpanish, PartOfSpeech part, String rawEnglish, double weight) {
    String spanish = plain(rawSpanish);
    String english = CharMatcher.anyOf(".!?").trimTrailingFrom(plain(rawEnglish));
    if (part == PartOfSpeech.VERB) {
      spanish = REFLEXIVE.matcher(spanish).replaceFirst("$1");
      english = english.replaceFirst("^(?:or )?to ", "");
      english = WORDY_VERB.matcher(english).replaceFirst("$1");
    } else if (part == PartOfSpeech.NOUN) {
      english = ARTICLE.matcher(english).replaceFirst("");
    }
    boolean usable = ENGLISH.matcher(english).matches() && !REFERENCE.matcher(english).matches();
    if (SPANISH.matcher(spanish).matches() && (usable || !spanish.contains(" "))) {
      Map<String, Double> glosses =
          votes
              .computeIfAbsent(spanish, word -> new EnumMap<>(PartOfSpeech.class))
              .computeIfAbsent(part, unseen -> new LinkedHashMap<>());
      if (usable) {
        glosses.merge(english, weight, Double::sum);
      }
    }
  }

  private static String plain(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ').toLowerCase(Locale.ROOT);
  }

  private static PartOfSpeech partOfSpeech(String tag) {
    if (tag.matches("[mfn]|[mf]p|mf")) {
      return PartOfSpeech.NOUN;
    }
    if (tag.matches("v[a-z]{0,2}")) {
      return PartOfSpeech.VERB;
    }
    return switch (tag) {
      case "adj" -> PartOfSpeech.ADJECTIVE;
      case "adv" -> PartOfSpeech.ADVERB;
      default -> PartOfSpeech.OTHER;
    };
  }

  /** Returns the table's rows. {@code bonus} adds to the votes for a headword and its gloss. */
  Map<String, String> rows(ToDoubleBiFunction<String, String> bonus) {
    Map<String, String> rows = new HashMap<>();
    votes.forEach(
        (spanish, parts) -> {
          Comparator<Map.Entry<String, Double>> best =
              Comparator.comparingDouble(
                  gloss -> -gloss.getValue() - bonus.applyAsDouble(spanish, gloss.getKey()));
          rows.put(
              spanish,
              parts.entrySet().stream()
                  .map(part -> part.getKey().letter() + ":" + ranked(part.getValue(), best))
                  .collect(Collectors.joining("\t")));
        });
    return rows;
  }

  private static String ranked(
      Map<String, Double> glosses, Comparator<Map.Entry<String, Double>> order) {
    return glosses.entrySet().stream()
        .sorted(order)
        .limit(MOST_GLOSSES)
        .map(Map.Entry::getKey)
        .collect(Collectors.joining("|"));
  }
}
