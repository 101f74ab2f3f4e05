package dev.llano.internal.english;

import static dev.llano.internal.text.WordLists.set;

import java.util.Set;
import java.util.regex.Pattern;

/** The closed classes of English, in lower case, and its rules of spelling. */
public final class EnglishWords {
  /** English words that need no support from the source. */
  public static final Set<String> GRAMMAR =
      set(
          """
          a an the this that these those some any each such other another own same all both
          i me my mine you your yours he him his she her hers it its we us our ours they them their
          theirs one ones myself yourself himself herself itself ourselves themselves there here
          who whom whose which what when where how why whether if as than so and or but because while
          of to in on at by for from with about into onto over under up down out off through between
          after before during against among around upon within until since per away back along
          be am is are was were been being have has had having do does did done doing will would
          shall should can could may might must get gets got make makes made let going go
          i'm i've i'll i'd you're you've you'll you'd he'll he'd she'll she'd it'll we're we've
          we'll we'd they're they've they'll they'd more most very too also just only even then
          s t people thing things way
          """);

  /** English words that negate. */
  public static final Set<String> NEGATIONS =
      set(
          """
          not no never nor neither none nothing nobody nowhere without cannot can't don't doesn't
          didn't isn't aren't wasn't weren't won't wouldn't shouldn't couldn't haven't hasn't hadn't
          mustn't needn't
          """);

  /** A regular expression for the numbers from two up that are one word. */
  public static final String SEVERAL =
      "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
          + "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty";

  private static final Pattern VOWEL_SOUND =
      Pattern.compile(
          "(?i)(?!eu|on(?:e\\b|ce)|uni(?![mn])|unanim|u[bkrst][aeiou])[aeiou]|hon[eo]|hour|heir");

  private EnglishWords() {}

  /** Whether some English takes "an": "an hour", but "a unit". */
  public static boolean takesAn(String english) {
    return VOWEL_SOUND.matcher(english).lookingAt();
  }

  /** Returns what English writes after these digits in an ordinal: "nd" for 22. */
  public static String ordinalEnding(String digits) {
    return digits.matches("\\d*1\\d|\\d*[04-9]")
        ? "th"
        : digits.endsWith("1") ? "st" : digits.endsWith("2") ? "nd" : "rd";
  }
}
