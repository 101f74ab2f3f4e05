package dev.llano.internal.source;

import com.google.common.base.Splitter;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.WordLists;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds a person who is named after an object pronoun and its verb, as in "me ayudó un vecino". As
 * an object, a person mostly takes "a"; so this is the subject, and English must start with it.
 */
final class LateSubject {
  private static final Map<String, String> DETERMINERS =
      WordLists.pairs(
          """
          el:The la:The los:The las:The un:A,An una:A,An unos:Some unas:Some mi:My mis:My tu:Your
          tus:Your su:His,Her,Your,Their sus:His,Her,Your,Their nuestro:Our nuestra:Our
          nuestros:Our nuestras:Our
          """);

  private static final Set<String> PEOPLE =
      WordLists.set(
          """
          madre padre mamá papá hermano hermana hijo hija abuelo abuela tío tía primo prima marido
          esposo esposa novio novia sobrino sobrina nieto nieta amigo amiga vecino vecina compañero
          compañera hombre mujer niño niña chico chica señor señora persona gente joven desconocido
          médico médica doctor doctora enfermero enfermera dentista farmacéutico especialista
          profesor profesora maestro maestra alumno estudiante director directora jefe jefa
          empleado empleada cliente abogado abogada juez jueza policía guardia agente soldado
          bombero camarero camarera conductor taxista cartero vendedor dueño dueña periodista
          entrenador presidente presidenta ministro ministra alcalde rey reina testigo ladrón
          """);

  /**
   * After these, the person may be no English subject: "me gusta el profesor", "me buscó un guía".
   */
  private static final Set<String> DOUBTFUL_VERBS =
      WordLists.set(
          """
          gustar encantar parecer faltar tocar caer ser considerar creer hacer nombrar recomendar
          presentar mandar enviar buscar conseguir asignar
          """);

  /** These take no object, so even a thing after them is the subject: "no me funciona el horno". */
  private static final Set<String> WITHOUT_OBJECT = WordLists.set("funcionar fallar latir crujir");

  private LateSubject() {}

  /** Returns the words that the translation may start with; none if it is free. */
  static List<String> openings(String sentence, List<Word> words, Lexicon lexicon) {
    List<String> forms = words.stream().map(Word::lower).toList();
    int first = forms.indexOf("no") == 0 ? 1 : 0;
    int verb =
        first + (int) forms.stream().skip(first).takeWhile(WordLists.CLITICS::contains).count();
    if (verb == first || forms.get(verb - 1).equals("se") || sentence.contains("?")) {
      return List.of();
    }
    int last = verb < forms.size() && forms.get(verb).matches("han?|habían?") ? verb + 1 : verb;
    if (last + 2 >= forms.size() || !DETERMINERS.containsKey(forms.get(last + 1))) {
      return List.of();
    }
    List<String> verbs = lexicon.headwords(forms.get(last), PartOfSpeech.VERB);
    boolean subject =
        !verbs.isEmpty()
            && verbs.stream().noneMatch(DOUBTFUL_VERBS::contains)
            && Subject.of(words, verb, lexicon).isEmpty()
            && forms.get(verb).endsWith("n") == forms.get(last + 1).endsWith("s")
            && (verbs.stream().anyMatch(WITHOUT_OBJECT::contains)
                || lexicon.headwords(forms.get(last + 2), PartOfSpeech.NOUN).stream()
                    .anyMatch(PEOPLE::contains));
    return subject
        ? Splitter.on(',').splitToList(DETERMINERS.getOrDefault(forms.get(last + 1), ""))
        : List.of();
  }
}
