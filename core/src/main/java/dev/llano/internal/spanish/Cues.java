package dev.llano.internal.spanish;

import static java.util.Comparator.comparingDouble;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Boils the sentences before one down to a few English words: who is speaking, who is spoken to and
 * how, and the people and things that were last named. From them a model learns what "su", "le" and
 * a dropped subject stand for, at a fraction of the cost of reading those sentences again.
 */
public final class Cues {
  /** How many earlier sentences can matter. */
  public static final int SENTENCES = 6;

  private static final int MOST = 11;
  private static final int MOST_THINGS = 3;
  private static final String FORMAL = "you";
  private static final String FAMILIAR = "tu";

  private static final Map<String, String> PRONOUNS =
      WordLists.pairs(
          """
          usted:you ustedes:you estimado:you estimada:you estimados:you estimadas:you ella:she él:he
          tú:tu te:tu tu:tu tus:tu ti:tu vos:tu contigo:tu yo:I me:I mi:I mis:I nos:we
          """);

  /** People whose nouns do not come in a masculine and a feminine form. */
  private static final Set<String> PEOPLE =
      WordLists.set("madre padre mamá papá mami papi mujer hombre marido bebé nuera yerno madrina");

  /** Someone who is called by a title is the reader, and no third person. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?:[^,.]{0,20}, )?(?iu:"
              + String.join("|", SpanishWords.TITLES)
              + "|maestr[oa]|licenciad[oa])"
              + "(?: \\p{Lu}\\p{L}+){0,3}[,:](?! (?:el|la|una?|que|quien|de) )");

  private record Cue(String english, boolean thing) {}

  private record Reading(Lexicon lexicon, List<Cue> cues) {}

  /** A sentence precedes several others. It is known by identity, and forgotten with its text. */
  private static final Cache<String, Reading> READ =
      CacheBuilder.newBuilder().weakKeys().maximumSize(4096).build();

  private Cues() {}

  /** Returns the cues for a sentence, in the order in which each last came up. */
  public static List<String> of(List<String> before, String current, Lexicon lexicon) {
    Set<String> kept = new LinkedHashSet<>();
    if (ADDRESS.matcher(current).lookingAt()) {
      kept.add(FORMAL);
    }
    int things = 0;
    for (String sentence : Lists.reverse(before).subList(0, Math.min(SENTENCES, before.size()))) {
      List<Cue> cues = in(sentence, lexicon);
      int room = MOST_THINGS - things;
      // A sentence's first things are the likeliest to be spoken of again.
      List<Cue> firstThings = cues.stream().filter(Cue::thing).distinct().limit(room).toList();
      things += firstThings.size();
      for (Cue cue : Lists.reverse(cues)) {
        if (kept.size() < MOST && (!cue.thing || firstThings.contains(cue))) {
          kept.add(cue.english);
        }
      }
    }
    return Lists.reverse(List.copyOf(kept));
  }

  private static List<Cue> in(String sentence, Lexicon lexicon) {
    Reading known = READ.getIfPresent(sentence);
    if (known != null && known.lexicon.equals(lexicon)) {
      return known.cues;
    }
    Respelling spelt = Respelling.of(sentence, List.of());
    List<Parse> parses = Tagger.parse(spelt, lexicon);
    Matcher address = ADDRESS.matcher(spelt.text());
    int start = address.lookingAt() ? address.end() : 0;
    List<Cue> cues = new ArrayList<>(start > 0 ? List.of(new Cue(FORMAL, false)) : List.of());
    for (int i = 0; i < parses.size(); i++) {
      if (parses.get(i).word().start() >= start) {
        add(parses, i, new Definitions(lexicon), cues);
      }
    }
    READ.put(sentence, new Reading(lexicon, List.copyOf(cues)));
    return cues;
  }

  private static void add(List<Parse> parses, int index, Definitions senses, List<Cue> cues) {
    Parse parse = parses.get(index);
    Word word = parse.word();
    Optional<Analysis> name =
        Morphology.of(word.text()).stream().filter(Analysis::isPersonalName).findFirst();
    if (PRONOUNS.containsKey(word.lower())) {
      cues.add(new Cue(PRONOUNS.getOrDefault(word.lower(), ""), false));
    } else if (name.isPresent() && (parse.joined() || parse.share(Analysis::isVerb) < 0.5)) {
      boolean surname = parse.joined() && parses.get(index - 1).word().isCapitalised() && index > 1;
      char gender = name.get().gender();
      if (!surname && word.text().length() > 1 && !parse.is(Analysis::isGrammar)) {
        cues.add(new Cue(gender == 'F' ? "she" : gender == 'M' ? "he" : word.text(), false));
      }
    } else if (parse.is(parse::commands)) {
      cues.add(new Cue(parse.is(it -> it.person() == 2) ? FAMILIAR : FORMAL, false));
    } else if (parse.is(Analysis::isNoun)) {
      senses.of(parse).entrySet().stream()
          .filter(entry -> entry.getKey().analysis().isNoun())
          .max(comparingDouble(Map.Entry::getValue))
          .map(Map.Entry::getKey)
          .ifPresent(
              sense -> cues.add(new Cue(EnglishForms.of(sense), !isPerson(sense.analysis()))));
    } else {
      Grammar.speaker(parse)
          .ifPresent(who -> cues.add(new Cue(who.equals(FORMAL) ? FAMILIAR : who, false)));
    }
    if (Grammar.showsWoman(parses, index)) {
      cues.add(new Cue("she", false));
    }
  }

  private static boolean isPerson(Analysis noun) {
    return PEOPLE.contains(noun.lemma())
        || noun.gender() == 'C'
        || Morphology.of(noun.lemma().replaceFirst("[oe]?$", "a")).stream()
            .anyMatch(
                it ->
                    it.isNoun()
                        && Grammar.isFeminineOfMasculine(it)
                        && it.lemma().equals(noun.lemma()));
  }
}
