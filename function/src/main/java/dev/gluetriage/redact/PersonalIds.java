package dev.gluetriage.redact;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds national ids and bank accounts: by the name in front, or by a shape of their own. */
final class PersonalIds {
  private static final String NAMES =
      "ssn itin tin sin nino nin bsn cpf cnpj dni nif nie curp pesel nric aadhaa?r personnummer iban dob passport"
          + " social.?(?:security|insurance) national.?(?:insurance|id(?:entity|entification)?) tax(?:payer)?.?(?:id|number|file) steuer.?id codice.?fiscale driv(?:ers?|ing).{0,3}licen[cs]e date.?of.?birth birth.?date bank.?account nhs";

  private static final int FEWEST_DIGITS = 5;

  /** The value must hold digits, so that a schema's {@code ssn: string} stays. */
  private static final Shape NAMED =
      new Shape(
              text -> true,
              AnyWord.after("(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))", NAMES.split(" ", -1))
                  + "(?i:[ _-]?(?:number|num|no|nr|id))?"
                  + "\\\\?['\"]?(?: ?[:=] ?| -> | is | )\\\\?['\"]?"
                  + "((?=[A-Za-z /.-]{0,8}+\\d)[A-Za-z]{0,6}+ ?\\d[\\dA-Za-z]*+(?:[./-][\\dA-Za-z]++| (?:[A-Z]{0,4}+\\d[\\dA-Z]*+|[A-Z]{1,4}+\\b)){0,9}+)")
          .when(id -> id.chars().filter(Character::isDigit).count() >= FEWEST_DIGITS);

  private static final Shape SOCIAL_SECURITY_NUMBER =
      new Shape("-", "(?<![\\w./=-])(\\d{3}-\\d\\d-\\d{4})(?![\\w/-])");

  private static final Shape IBAN =
      new Shape(
              text -> true,
              "\\b([A-Z]{2}\\d\\d(?:[A-Z\\d]{11,30}+|(?: [A-Z\\d]{4}){2,7}+(?: [A-Z\\d]{1,3})?))\\b")
          .when(PersonalIds::isIban);

  private static final BigInteger IBAN_MODULUS = BigInteger.valueOf(97);

  private PersonalIds() {}

  static void find(String text, List<Span> spans) {
    Shape.findAll(List.of(NAMED, SOCIAL_SECURITY_NUMBER, IBAN), text, spans);
  }

  /** Its check digits must hold. A short word in capitals after it may look like its last group. */
  private static boolean isIban(String text) {
    return Stream.of(text, text.replaceFirst(" [A-Z]++$", ""))
        .map(spaced -> spaced.replace(" ", ""))
        .map(
            account ->
                (account.substring(4) + account.substring(0, 4))
                    .chars()
                    .mapToObj(c -> String.valueOf(Character.digit(c, Character.MAX_RADIX)))
                    .collect(Collectors.joining()))
        .anyMatch(digits -> new BigInteger(digits).mod(IBAN_MODULUS).equals(BigInteger.ONE));
  }
}
