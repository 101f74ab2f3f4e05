package dev.llano.bpe;

import com.google.common.base.Splitter;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Abbreviations that keep their full stop: Moses's non-breaking prefixes. Single capitals and forms
 * with an inner full stop are left to the tokenizer.
 */
final class MosesPrefixes {
  private static final Set<String> ENGLISH =
      words(
          """
          Adj Adm Adv Apr Asst Aug Bart Bldg Brig Bros Capt Cmdr Col Comdr Con Corp Cpl DR Dec Dr
          Drs Ens Feb Gen Gov Hon Hosp Hr Insp Jan Jul Jun Lt MM MR MRS MS Maj Mar Messrs Mlle Mme
          Mr Mrs Ms Msgr Nos Nov Nr Oct Op Ord Pfc Ph Prof Pvt Rep Reps Res Rev Rs Rt Sen Sens Sep
          Sfc Sgt Sr St Supt Surg rev v vs
          """);
  private static final Set<String> SPANISH =
      words(
          """
          Apdo Av Bco Da Dep Dn Dr Dra Excmo Fil Gral Let Lic Prof Pts Rte Sr Sra Srta Sta Sto Tel
          Ud Uds Vd Vds adj admón afmo apdo av c cap cm cta dcha doc ej entlo esq etc gr grs izq kg
          km mg mm núm p ptas pág págs s vid vol
          """);
  private static final Set<String> FRENCH =
      words(
          """
          MM al apr art av boul ca cf chap dir env etc ex fig hab ibid id pl pp sect suiv vol vs éd
          tél
          """);
  private static final Set<String> GERMAN =
      words(
          """
          Art Buchst Chr Co Dr Ltd Mio Mr Mrd Mrs MwSt Nr Prof St Std bzgl bzw ca dgl etc evtl ff
          ggf jun sen sog usw vgl vs
          """);
  private static final Set<String> ITALIAN =
      words(
          """
          Arch Avv Co Dott Dr Egr Gen Geom Ing Mons Mr Mrs Nr On Prof Rag Rif Sen Sig Sigg Soc Spett
          St dott ecc es gg on pp seg sgg tel v vs
          """);
  private static final Set<String> PORTUGUESE =
      words(
          """
          Art Dr Dra Dras Drs Eng Enga Ex Exmo Fig Gen Lda Nr Prof Sen Sr Sra Sras Srs Sto art cit dr
          dra eng ex exmo fig op prof sr sra sras srs sto vs
          """);
  private static final Set<String> OF_NUMBERS = words("Art No pp");

  private static final Pattern FRENCH_LETTER = Pattern.compile("[b-z]");
  private static final Pattern LETTER_OR_ROMAN = Pattern.compile("[a-z]|X{0,2}(IX|IV|V?I{0,3})");
  private static final Pattern ORDINAL = Pattern.compile("[1-9]\\d?");

  private MosesPrefixes() {}

  /** Whether a stem, which is not empty, is an abbreviation or an ordinal. */
  static boolean has(String stem, boolean beforeNumber, Moses language) {
    boolean ofNumber = beforeNumber && OF_NUMBERS.contains(stem);
    return switch (language) {
      case ENGLISH -> ENGLISH.contains(stem) || ofNumber;
      case SPANISH -> SPANISH.contains(stem);
      case FRENCH -> FRENCH.contains(stem) || is(FRENCH_LETTER, stem);
      case GERMAN -> GERMAN.contains(stem) || is(LETTER_OR_ROMAN, stem) || is(ORDINAL, stem);
      case ITALIAN -> ITALIAN.contains(stem) || ofNumber;
      case PORTUGUESE -> PORTUGUESE.contains(stem) || is(LETTER_OR_ROMAN, stem) || ofNumber;
      case OTHER -> false;
    };
  }

  private static boolean is(Pattern kind, String stem) {
    return kind.matcher(stem).matches();
  }

  private static Set<String> words(String list) {
    return Set.copyOf(Splitter.onPattern("\\s+").omitEmptyStrings().splitToList(list));
  }
}
