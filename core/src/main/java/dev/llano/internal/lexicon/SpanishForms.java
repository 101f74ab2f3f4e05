package dev.llano.internal.lexicon;

import static dev.llano.internal.lexicon.PartOfSpeech.ADJECTIVE;
import static dev.llano.internal.lexicon.PartOfSpeech.NOUN;
import static dev.llano.internal.lexicon.PartOfSpeech.VERB;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Undoes Spanish inflection. It proposes too many lemmas; the dictionary picks the real ones. */
final class SpanishForms {
  private static final String AFTER_INFINITIVE = "é ás á emos éis án ía ías íamos íais ían";
  private static final String PAST_SUBJUNCTIVE = "era eras éramos erais eran ese eses ésemos esen";
  private static final List<String> AR_ENDINGS =
      words(
          "ar o as a amos áis an e es emos éis en é aste ó asteis aron aba abas ábamos abais aban"
              + " ara aras áramos arais aran ase ases ásemos asen ando ado ada ados adas ad");
  private static final List<String> ER_IR_ENDINGS =
      words(
          "o es e en a as amos áis an í iste ió imos isteis ieron ía ías íamos íais ían iera ieras"
              + " iéramos ierais ieran iese ieses iésemos iesen iendo ido ida idos idas ído ída"
              + " ídos ídas yó yeron yendo yera yeras yéramos yeran yese yesen ímos íste");
  private static final List<String> ER_ENDINGS = words("er emos éis ed");
  private static final List<String> IR_ENDINGS = words("ir ís id");
  private static final List<String> FUTURE_ENDINGS = words(AFTER_INFINITIVE);
  private static final List<String> STRONG_ENDINGS =
      words(
          "e iste o imos isteis ieron eron iera ieras iéramos ieran iese ieses iesen "
              + PAST_SUBJUNCTIVE);
  private static final List<String> PRESENT_ENDINGS = words("o a as amos áis an");
  private static final List<String> PARTICIPLE_ENDINGS = words("o a os as");

  // Irregular stems match at the end of a stem, so "tuv" also gives "obtener" and "mantener".
  private static final ImmutableListMultimap<String, String> STRONG_STEMS =
      pairs(
          "tener:tuv estar:estuv andar:anduv poner:pus poder:pud saber:sup caber:cup haber:hub"
              + " acer:ic,iz querer:quis venir:vin decir:dij traer:traj ducir:duj");
  private static final ImmutableListMultimap<String, String> FUTURE_STEMS =
      pairs(
          "tener:tendr poner:pondr venir:vendr salir:saldr valer:valdr poder:podr saber:sabr"
              + " caber:cabr haber:habr acer:ar querer:querr decir:dir");
  private static final ImmutableListMultimap<String, String> PRESENT_STEMS =
      pairs(
          "tener:teng poner:pong venir:veng salir:salg valer:valg acer:ag decir:dig aer:aig"
              + " oír:oig saber:sep caber:quep haber:hay ver:ve");
  private static final ImmutableListMultimap<String, String> PARTICIPLE_STEMS =
      pairs(
          "poner:puest acer:ech decir:dich scribir:scrit ver:vist olver:uelt brir:biert"
              + " morir:muert romper:rot imprimir:impres freír:frit");
  private static final ImmutableListMultimap<String, String> WHOLE_FORMS =
      pairs(
          "ser:soy,eres,es,somos,sois,son,era,eras,éramos,eran,fui,fuiste,fue,fuimos,fueron,sea"
              + ",seas,seamos,sean,fuera,fueras,fueran,fuese,fuesen,sé"
              + " ir:voy,vas,va,vamos,vais,van,iba,ibas,íbamos,iban,fui,fuiste,fue,fuimos,fueron"
              + ",vaya,vayas,vayamos,vayan,fuera,fueran,fuese,ve,id,ido,yendo"
              + " haber:he,has,ha,hemos,han,hay estar:estoy,estás,está,están,esté,estés,estén"
              + " dar:da,das,damos,dan,den,des,daba,daban,dando,dado,dada,dados,dadas,doy,dais,di,diste,dio,dimos,dieron,diera,dieran,diese,dé"
              + " ver:ve,ves,ven,vemos,veis,viendo,vimos,viste,vieron,viera,vi,vio,veía,veías,veíamos,veían saber:sé decir:di hacer:haz poner:pon"
              + " tener:ten venir:ven salir:sal oír:oye,oyes,oyen,oyó,oyeron,oyendo,oí,oía,oído"
              + " oler:huele,huelen,huela,huelo reír:río,ríe,ríes,ríen,ría,rió,rieron,riendo"
              + " sonreír:sonríe,sonríen,sonría,sonrió,sonriendo mantener:mantén obtener:obtén"
              + " detener:detén suponer:supón");
  private static final ImmutableListMultimap<String, String> AR_SPELLINGS =
      pairs("c:qu g:gu z:c gu:gü");
  private static final ImmutableListMultimap<String, String> ER_IR_SPELLINGS =
      pairs("c:zc,z g:j gu:g u:uy");
  private static final ImmutableListMultimap<String, String> NOMINAL_ENDINGS =
      pairs(":s,es z:ces ón:ones,ona,onas án:anes és:eses,esa,esas ín:ines én:enes or:ora,oras");
  private static final ImmutableListMultimap<String, String> ADJECTIVE_ENDINGS =
      pairs("o:a,as,ísimo,ísima,ísimos,ísimas e:ísimo,ísima :ísimo,ísima ol:ola,olas");
  private static final Pattern ATTACHED_PRONOUNS =
      Pattern.compile("(?:me|te|se|nos|os)(?:l[aeo]s?)?|l[aeo]s?");
  private static final Pattern TAKES_PRONOUNS =
      Pattern.compile(".*(?:[aeií]r|ndo|[áéíóú].*(?:[ae]n?|mos|r))|haz|pon|ten|di|da|de");

  private SpanishForms() {}

  /** Returns the lemmas that a lower-case form could be an inflection of. */
  static Set<Lemma> guesses(String form) {
    Set<Lemma> lemmas = new LinkedHashSet<>();
    for (String word : replaceEnd(form, NOMINAL_ENDINGS)) {
      for (String spelling : List.of(word, unstressed(word))) {
        lemmas.add(new Lemma(spelling, NOUN));
        lemmas.add(new Lemma(spelling, ADJECTIVE));
      }
    }
    replaceEnd(form, ADJECTIVE_ENDINGS).forEach(word -> lemmas.add(new Lemma(word, ADJECTIVE)));
    List<String> verbs = infinitives(form);
    for (int cut = 2; cut < form.length(); cut++) {
      String verb = form.substring(0, cut);
      if (ATTACHED_PRONOUNS.matcher(form.substring(cut)).matches()
          && TAKES_PRONOUNS.matcher(verb).matches()) {
        verbs.addAll(infinitives(unstressed(verb)));
      }
    }
    verbs.forEach(verb -> lemmas.add(new Lemma(verb, VERB)));
    return lemmas;
  }

  private static List<String> infinitives(String form) {
    List<String> verbs = new ArrayList<>(WHOLE_FORMS.get(form));
    addRegular(verbs, stems(form, AR_ENDINGS), AR_SPELLINGS, "ar");
    addRegular(verbs, stems(form, ER_IR_ENDINGS), ER_IR_SPELLINGS, "er");
    addRegular(verbs, stems(form, ER_ENDINGS), ER_IR_SPELLINGS, "er");
    addRegular(verbs, stems(form, ER_IR_ENDINGS), ER_IR_SPELLINGS, "ir");
    addRegular(verbs, stems(form, IR_ENDINGS), ER_IR_SPELLINGS, "ir");
    for (String stem : stems(form, FUTURE_ENDINGS)) {
      if (stem.endsWith("r")) {
        verbs.add(stem);
        verbs.addAll(replaceEnd(stem, FUTURE_STEMS));
      }
    }
    stems(form, STRONG_ENDINGS).forEach(stem -> verbs.addAll(replaceEnd(stem, STRONG_STEMS)));
    stems(form, PRESENT_ENDINGS).forEach(stem -> verbs.addAll(replaceEnd(stem, PRESENT_STEMS)));
    stems(form, PARTICIPLE_ENDINGS)
        .forEach(stem -> verbs.addAll(replaceEnd(stem, PARTICIPLE_STEMS)));
    return verbs;
  }

  private static void addRegular(
      List<String> verbs,
      List<String> stems,
      ImmutableListMultimap<String, String> spellings,
      String infinitive) {
    for (String written : stems) {
      List<String> respelt = replaceEnd(written, spellings);
      respelt.add(0, written);
      for (String stem : respelt) {
        verbs.add(unstressed(stem) + infinitive);
        verbs.add(replaceLast(stem, "ie", "e") + infinitive);
        verbs.add(replaceLast(stem, "ue", stem.startsWith("jue") ? "u" : "o") + infinitive);
        if (infinitive.equals("ir")) {
          verbs.add(replaceLast(stem, "ie", "i") + infinitive);
          verbs.add(replaceLast(stem, "i", "e") + infinitive);
          verbs.add(replaceLast(stem, "ur", "or") + infinitive);
        }
      }
    }
  }

  private static List<String> stems(String form, List<String> endings) {
    List<String> stems = new ArrayList<>();
    for (String ending : endings) {
      if (form.length() > ending.length() + 1 && form.endsWith(ending)) {
        stems.add(form.substring(0, form.length() - ending.length()));
      }
    }
    return stems;
  }

  private static List<String> replaceEnd(String word, ImmutableListMultimap<String, String> ends) {
    List<String> results = new ArrayList<>();
    for (Map.Entry<String, String> end : ends.entries()) {
      if (word.endsWith(end.getKey())) {
        results.add(word.substring(0, word.length() - end.getKey().length()) + end.getValue());
      }
    }
    return results;
  }

  private static String replaceLast(String stem, String from, String to) {
    int at = stem.lastIndexOf(from);
    return at < 0 ? stem : stem.substring(0, at) + to + stem.substring(at + from.length());
  }

  private static String unstressed(String word) {
    return word.replace('á', 'a')
        .replace('é', 'e')
        .replace('í', 'i')
        .replace('ó', 'o')
        .replace('ú', 'u');
  }

  private static List<String> words(String text) {
    return Splitter.on(' ').splitToList(text);
  }

  /** Reads "base:inflected,inflected ..." into a map from inflected to base. */
  private static ImmutableListMultimap<String, String> pairs(String text) {
    ImmutableListMultimap.Builder<String, String> pairs = ImmutableListMultimap.builder();
    for (String group : words(text)) {
      int colon = group.indexOf(':');
      for (String inflected : Splitter.on(',').split(group.substring(colon + 1))) {
        pairs.put(inflected, group.substring(0, colon));
      }
    }
    return pairs.build();
  }
}
