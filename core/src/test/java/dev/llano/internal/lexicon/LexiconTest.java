package dev.llano.internal.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexiconTest {
  private final Lexicon lexicon = Lexicon.shipped();

  @ParameterizedTest
  @CsvSource({
    "lunes,monday,CORPUS",
    "niñas,girls,CORPUS",
    "mareos,dizziness,DICTIONARY",
    "cocinaríais,cook,LEMMA",
    "democraciax,democracy,STEM"
  })
  void backsOffFromFormToLemmaToStem(String form, String best, Lexicon.Origin origin) {
    Lexicon.Entry entry = lexicon.translations(form);
    assertThat(entry.origin()).isEqualTo(origin);
    assertThat(entry.glosses().get(0).english()).isEqualTo(best);
  }

  @Test
  void anUnknownWordHasNothing() {
    assertThat(lexicon.translations("xqzt").glosses()).isEmpty();
    assertThat(lexicon.lemmas("xqzt")).isEmpty();
    assertThat(lexicon.spanishCount("xqzt") + lexicon.englishCount("xqzt")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "suspenda,suspender,v",
    "obtuvieron,obtener,v",
    "tómelo,tomar,v",
    "dígamelo,decir,v",
    "duerma,dormir,v",
    "pidió,pedir,v",
    "empiece,empezar,v",
    "conduzca,conducir,v",
    "hizo,hacer,v",
    "construyeron,construir,v",
    "pondrá,poner,v",
    "vuelto,volver,v",
    "fue,ir,v",
    "jueguen,jugar,v",
    "luces,luz,n",
    "canciones,canción,n",
    "rojas,rojo,a"
  })
  void findsTheLemmaOfAForm(String form, String lemma, char part) {
    assertThat(lexicon.lemmas(form)).contains(new Lemma(lemma, PartOfSpeech.of(part)));
  }

  @Test
  void aNounIsNotTakenForAVerb() {
    assertThat(lexicon.lemmas("mesa")).contains(new Lemma("mesa", PartOfSpeech.NOUN));
    assertThat(lexicon.lemmas("canciones")).noneMatch(l -> l.partOfSpeech() == PartOfSpeech.VERB);
  }
}
