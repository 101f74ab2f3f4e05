package dev.llano.training.evaluation;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Guesses the headwords under which a vocabulary list may hold an English word. */
final class Headwords {
  private static final Map<String, String> IRREGULAR =
      Splitter.on(' ')
          .withKeyValueSeparator('>')
          .split(
              "am>be are>be is>be was>be were>be been>be has>have had>have did>do done>do"
                  + " ate>eat eaten>eat became>become began>begin begun>begin bit>bite bitten>bite"
                  + " blew>blow blown>blow bought>buy broke>break broken>break brought>bring"
                  + " built>build burnt>burn came>come caught>catch chose>choose chosen>choose"
                  + " dealt>deal drank>drink drunk>drink drawn>draw drew>draw driven>drive"
                  + " drove>drive dug>dig fallen>fall fell>fall fed>feed felt>feel flew>fly"
                  + " flown>fly forgot>forget forgotten>forget fought>fight found>find gave>give"
                  + " given>give gone>go went>go got>get gotten>get grew>grow grown>grow heard>hear"
                  + " held>hold hid>hide hidden>hide hung>hang kept>keep knew>know known>know"
                  + " laid>lay learnt>learn led>lead left>leave lent>lend lost>lose made>make"
                  + " meant>mean met>meet paid>pay ran>run rang>ring ridden>ride rode>ride"
                  + " risen>rise rose>rise said>say sang>sing sung>sing sat>sit saw>see seen>see"
                  + " sent>send shook>shake shot>shoot shown>show slept>sleep sold>sell"
                  + " spent>spend spoke>speak spoken>speak stole>steal stolen>steal stood>stand"
                  + " swam>swim taken>take took>take taught>teach thought>think threw>throw"
                  + " thrown>throw told>tell understood>understand woke>wake won>win wore>wear"
                  + " worn>wear written>write wrote>write dying>die lying>lie children>child"
                  + " feet>foot men>man mice>mouse teeth>tooth women>woman knives>knife wives>wife"
                  + " halves>half can't>can cannot>can won't>will");

  private Headwords() {}

  /** The lower-case word itself, and each base that it could be an inflection of. */
  static List<String> of(String form) {
    String word = form.replaceFirst("n't$|'\\p{L}+$", "");
    List<String> bases = new ArrayList<>(List.of(form, word));
    bases.add(IRREGULAR.getOrDefault(form, IRREGULAR.getOrDefault(word, word)));
    for (String ending : List.of("s", "es", "ed", "ing", "er", "est")) {
      int length = word.length() - ending.length();
      if (length >= 2 && word.endsWith(ending)) {
        String stem = word.substring(0, length);
        bases.add(stem);
        if (!ending.equals("s")) {
          bases.add(stem + "e");
          bases.add(stem.replaceFirst("i$", "y").replaceFirst("(.)\\1$", "$1"));
        }
      }
    }
    return bases;
  }
}
