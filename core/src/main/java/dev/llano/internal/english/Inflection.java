package dev.llano.internal.english;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The forms of English nouns and verbs, in American spelling. */
public enum Inflection {
  BASE,
  /** A plural noun, or a verb in the third person singular. */
  S,
  PAST,
  PARTICIPLE,
  ING;

  // Base, past and, where it differs, participle.
  private static final ImmutableMap<String, List<String>> IRREGULAR_VERBS =
      byFirstWord(
          "arise arose arisen,awake awoke awoken,bear bore borne,beat beat beaten,become became"
              + " become,begin began begun,bend bent,bet bet,bid bid,bind bound,bite bit"
              + " bitten,bleed bled,blow blew blown,break broke broken,breed bred,bring"
              + " brought,broadcast broadcast,build built,burst burst,buy bought,cast cast,catch"
              + " caught,choose chose chosen,cling clung,come came come,cost cost,creep crept,cut"
              + " cut,deal dealt,dig dug,do did done,draw drew drawn,drink drank drunk,drive drove"
              + " driven,eat ate eaten,fall fell fallen,feed fed,feel felt,fight fought,find"
              + " found,flee fled,fling flung,fly flew flown,forbid forbade forbidden,forecast"
              + " forecast,foresee foresaw foreseen,foretell foretold,forget forgot"
              + " forgotten,forgive forgave forgiven,freeze froze frozen,get got gotten,give gave"
              + " given,go went gone,grind ground,grow grew grown,hang hung,have had,hear"
              + " heard,hide hid hidden,hit hit,hold held,hurt hurt,keep kept,know knew known,lay"
              + " laid,lead led,leave left,lend lent,let let,light lit,lose lost,make made,mean"
              + " meant,meet met,mislead misled,overcome overcame overcome,oversee oversaw"
              + " overseen,overtake overtook overtaken,overthrow overthrew overthrown,pay paid,put"
              + " put,quit quit,read read,rebuild rebuilt,repay repaid,rid rid,ride rode"
              + " ridden,ring rang rung,rise rose risen,run ran run,say said,see saw seen,seek"
              + " sought,sell sold,send sent,set set,shake shook shaken,shed shed,shine"
              + " shone,shoot shot,show showed shown,shrink shrank shrunk,shut shut,sing sang"
              + " sung,sink sank sunk,sit sat,sleep slept,slide slid,speak spoke spoken,speed"
              + " sped,spend spent,spin spun,split split,spread spread,spring sprang sprung,stand"
              + " stood,steal stole stolen,stick stuck,strike struck,strive strove striven,swear"
              + " swore sworn,sweep swept,swim swam swum,swing swung,take took taken,teach"
              + " taught,tear tore torn,tell told,think thought,throw threw thrown,undergo"
              + " underwent undergone,understand understood,undertake undertook undertaken,undo"
              + " undid undone,uphold upheld,upset upset,wake woke woken,wear wore worn,weep"
              + " wept,win won,withdraw withdrew withdrawn,withhold withheld,withstand"
              + " withstood,write wrote written,kneel knelt,overdo overdid overdone,redo redid redone,sew sewed sewn,spit spat,sting stung,stink stank stunk,swell swelled swollen,wind wound,wring wrung,babysit babysat,oversleep overslept,mistake mistook mistaken,retake retook retaken,wet wet,misunderstand misunderstood,rewrite rewrote rewritten,resell resold,resend resent,reset reset,breastfeed breastfed,overhear overheard,overeat overate overeaten,outgrow outgrew outgrown,sow sowed sown,shear sheared shorn,tread trod trodden,thrust thrust,slit slit");
  private static final ImmutableMap<String, List<String>> IRREGULAR_NOUNS =
      byFirstWord(
          "child children,grandchild grandchildren,person people,goose geese,louse lice,loaf loaves,wolf wolves,calf calves,scarf scarves,potato potatoes,tomato tomatoes,foot feet,tooth teeth,mouse mice,life lives,wife wives,knife knives,half"
              + " halves,leaf leaves,thief thieves,shelf shelves,hero heroes,criterion"
              + " criteria,phenomenon phenomena,stimulus stimuli,aircraft aircraft,series"
              + " series,species species,human humans,stomach stomachs,monarch monarchs,epoch"
              + " epochs");
  private static final ImmutableMap<String, String> IRREGULAR_BASES =
      Stream.concat(IRREGULAR_VERBS.values().stream(), IRREGULAR_NOUNS.values().stream())
          .flatMap(forms -> forms.stream().map(form -> Map.entry(form, forms.get(0))))
          .collect(
              ImmutableMap.toImmutableMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a));
  private static final Pattern DOUBLES_LAST_LETTER =
      Pattern.compile(
          "(?:[^aeiou]*|s?qu)[aeiou][bdgklmnprt]|(?:ad|com|e|o|per|re|sub|trans)mit"
              + "|(?:con|de|in|pre|re|trans)fer|(?:con|in|oc|re)cur|(?:com|dis|ex|pro|re)pel"
              + "|control|patrol|regret|equip|deter|acquit|begin|forget|forbid|upset|rebel|excel"
              + "|kidnap|program|annul|un(?:plug|wrap|zip|clog|pin)");
  private static final Pattern RECLINES = Pattern.compile("lie (?!to\\b|about\\b)");
  private static final Pattern HISSES = Pattern.compile(".*(?:[sxz]|[cs]h)|go|do|undergo|undo");
  private static final Pattern CONSONANT_Y = Pattern.compile(".*[^aeiou]y");

  /** Returns the forms that a word class has. */
  public static List<Inflection> of(PartOfSpeech part) {
    return switch (part) {
      case VERB -> List.of(values());
      case NOUN -> List.of(BASE, S);
      default -> List.of(BASE);
    };
  }

  /** Returns the lemma of any form of an irregular noun or verb. */
  static Optional<String> irregularBase(String word) {
    return Optional.ofNullable(IRREGULAR_BASES.get(word));
  }

  /** Whether a word is a form of a lemma. */
  public static boolean isForm(String word, String lemma, PartOfSpeech part) {
    // Inflecting is slow, and a regular form starts as its lemma does.
    return (word.regionMatches(0, lemma, 0, 1) || IRREGULAR_BASES.containsKey(word))
        && of(part).stream().anyMatch(form -> form.apply(lemma, part).equals(word));
  }

  /** Inflects a lemma: the first word of a verb phrase, the last of a noun phrase. */
  public String apply(String lemma, PartOfSpeech part) {
    if (this == BASE) {
      return lemma;
    }
    if (part == PartOfSpeech.NOUN) {
      int last = lemma.lastIndexOf(' ') + 1;
      return lemma.substring(0, last) + plural(lemma.substring(last));
    }
    if ((this == PAST || this == PARTICIPLE) && RECLINES.matcher(lemma).lookingAt()) {
      return lemma.replaceFirst("lie", this == PAST ? "lay" : "lain");
    }
    int end = lemma.contains(" ") ? lemma.indexOf(' ') : lemma.length();
    return conjugate(lemma.substring(0, end)) + lemma.substring(end);
  }

  private static String plural(String noun) {
    List<String> irregular = IRREGULAR_NOUNS.get(noun);
    if (irregular != null) {
      return irregular.get(1);
    }
    if (noun.endsWith("man") && !noun.matches("(?i)(?:ger|ro|hu|sha|otto|talis|cai)man")) {
      return withoutLast(noun, 2) + "en";
    }
    return noun.endsWith("sis") ? withoutLast(noun, 2) + "es" : withS(noun);
  }

  private String conjugate(String verb) {
    if (this == S) {
      return verb.equals("have") ? "has" : withS(verb);
    }
    String stem =
        DOUBLES_LAST_LETTER.matcher(verb).matches() ? verb + verb.charAt(verb.length() - 1) : verb;
    if (this == ING) {
      if (verb.endsWith("ie")) {
        return withoutLast(verb, 2) + "ying";
      }
      return (verb.endsWith("e") && !verb.endsWith("ee") ? withoutLast(verb, 1) : stem) + "ing";
    }
    List<String> irregular = IRREGULAR_VERBS.get(verb);
    if (irregular != null) {
      return irregular.get(this == PAST ? 1 : irregular.size() - 1);
    }
    if (CONSONANT_Y.matcher(verb).matches()) {
      return withoutLast(verb, 1) + "ied";
    }
    return stem + (verb.endsWith("e") ? "d" : "ed");
  }

  private static String withS(String word) {
    if (CONSONANT_Y.matcher(word).matches()) {
      return withoutLast(word, 1) + "ies";
    }
    return word + (HISSES.matcher(word).matches() ? "es" : "s");
  }

  private static String withoutLast(String word, int letters) {
    return word.substring(0, word.length() - letters);
  }

  private static ImmutableMap<String, List<String>> byFirstWord(String groups) {
    return Splitter.on(',')
        .splitToStream(groups)
        .map(Splitter.on(' ')::splitToList)
        .collect(ImmutableMap.toImmutableMap(forms -> forms.get(0), forms -> forms));
  }
}
