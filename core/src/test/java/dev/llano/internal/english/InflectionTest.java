package dev.llano.internal.english;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.lexicon.PartOfSpeech;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InflectionTest {
  @ParameterizedTest
  @CsvSource({
    "v,try/tries/tried/tried/trying",
    "v,stop/stops/stopped/stopped/stopping",
    "v,offer/offers/offered/offered/offering",
    "v,occur/occurs/occurred/occurred/occurring",
    "v,unplug/unplugs/unplugged/unplugged/unplugging",
    "v,mistake/mistakes/mistook/mistaken/mistaking",
    "v,fix/fixes/fixed/fixed/fixing",
    "v,die/dies/died/died/dying",
    "v,agree/agrees/agreed/agreed/agreeing",
    "v,go on/goes on/went on/gone on/going on",
    "v,lie down/lies down/lay down/lain down/lying down",
    "v,lie to/lies to/lied to/lied to/lying to",
    "n,city/cities",
    "n,analysis/analyses",
    "n,family member/family members",
    "n,child/children"
  })
  void givesEveryForm(char letter, String forms) {
    PartOfSpeech part = PartOfSpeech.of(letter);
    String lemma = forms.substring(0, forms.indexOf('/'));
    assertThat(Inflection.of(part).stream().map(form -> form.apply(lemma, part)))
        .containsExactly(forms.split("/"));
  }
}
