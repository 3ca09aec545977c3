package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.SHAPES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds secrets and personal data by their own shape. */
final class ShapedSecrets {
  static final Shapes URL_PASSWORDS = new Shapes(SHAPES, "urlPasswords");

  private static final Shapes OTHERS = new Shapes(SHAPES, "others");
  private static final Shapes EMAIL = new Shapes(SHAPES, "emailAddress");
  private static final Shapes NATIONAL_IDS = new Shapes(SHAPES, "nationalIds");
  private static final Shapes KEY = new Shapes(SHAPES, "randomKey", ShapedSecrets::looksRandom);
  private static final Shapes CARD = new Shapes(SHAPES, "cardNumber", ShapedSecrets::isCardNumber);
  private static final Shapes IBAN = new Shapes(SHAPES, "iban", ShapedSecrets::isIban);

  private static final int IBAN_MODULUS = 97;

  private ShapedSecrets() {}

  /** All but the passwords in URLs, which the spans must already hold. */
  static void find(String text, List<Span> spans) {
    OTHERS.find(text, spans);
    KEY.find(text, spans);
    CARD.find(text, spans);
    findAddresses(text, spans);
    findPersonalIds(text, spans);
  }

  static void findPersonalIds(String text, List<Span> spans) {
    NATIONAL_IDS.find(text, spans);
    IBAN.find(text, spans);
  }

  private static void findAddresses(String text, List<Span> spans) {
    List<Span> addresses = new ArrayList<>();
    EMAIL.find(text, addresses);
    if (!addresses.isEmpty()) {
      // The tail of "user:password@db.example.com" looks like an address, but its host may stay.
      Map<Integer, Integer> hiddenFrom = new HashMap<>();
      spans.forEach(span -> hiddenFrom.merge(span.end(), span.start(), Math::min));
      addresses.removeIf(
          address ->
              hiddenFrom.getOrDefault(text.indexOf('@', address.start()), text.length())
                  <= address.start());
      spans.addAll(addresses);
    }
  }

  /** An AWS secret key, or a private key's line, has short runs of lower case; a path has words. */
  private static boolean looksRandom(String text) {
    boolean path =
        text.split("/", -1).length > 3
            && text.length() - text.replaceAll("[a-z]{4,}+", "").length() >= 12;
    return !path
        && text.chars().filter(Character::isUpperCase).count() >= 8
        && text.chars().filter(Character::isLowerCase).count() >= 6;
  }

  private static boolean isCardNumber(String text) {
    int[] digits = text.chars().filter(Character::isDigit).map(c -> c - '0').toArray();
    int sum = 0;
    for (int i = 0; i < digits.length; i++) {
      int digit = digits[digits.length - 1 - i] * (i % 2 + 1);
      sum += digit > 9 ? digit - 9 : digit;
    }
    // Luhn's check. No issuer starts with 20 or 21, as compact dates do.
    return sum % 10 == 0 && !(digits[0] == 2 && digits[1] < 2);
  }

  /** A short word in capitals after it may look like its last group. */
  private static boolean isIban(String text) {
    return hasCheckDigits(text) || hasCheckDigits(text.replaceFirst(" [A-Z]++$", ""));
  }

  private static boolean hasCheckDigits(String iban) {
    return (iban.substring(4) + iban.substring(0, 4))
            .replace(" ", "")
            .chars()
            .map(c -> Character.digit(c, Character.MAX_RADIX))
            .reduce(0, (rest, digit) -> (rest * (digit < 10 ? 10 : 100) + digit) % IBAN_MODULUS)
        == 1;
  }
}
