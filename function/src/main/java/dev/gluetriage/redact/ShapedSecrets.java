package dev.gluetriage.redact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Finds secrets and personal data by their own shape, with no name in front. */
final class ShapedSecrets {
  private static final Shape EMAIL =
      new Shape(
          "@",
          "(?<![\\p{L}\\w.%+-])(?!git@|')([\\p{L}\\w.%+'-]{1,128}+@(?:[\\p{L}\\w-]{1,63}+\\.){1,8}\\p{L}{2,24}+)");

  private static final List<Shape> IN_URLS =
      List.of(
          // A password may hold "/" or "@", but "host:5432/db?user=a@b" has none.
          new Shape("://", "://[^\\s/:]{0,200}+:(?!\\d{1,5}+[/;?,])([^\\s]{1,500})@(?=[\\w\\[])"),
          // Glue may cut its message before the "@".
          new Shape(
              "://",
              "://[^\\s/:@]{1,200}+:(?!\\d{1,5}+(?:[/;?,.:'\")\\]]|\\z))([^\\s@]{1,500}+)\\z"),
          new Shape("jdbc:oracle", "jdbc:oracle:\\w{1,10}+:[^\\s/@:]{1,200}+/(\\S{1,500})@"),
          // Oracle's user/password@host, but no package's version, object's hash or Kerberos name.
          new Shape(
              "@",
              "(?<![^\\s'\"`<=(\\[,])[A-Za-z][\\w$#.-]{0,60}+/(?!_HOST@|[a-z][\\w-]*+(?:\\.[\\w$-]++){1,20}+@(?![\\w.-]++:\\d)|[a-z_-]++[/=])(\\\\?\"[^\"\\n]{1,200}+\"|[^\\s'\"/=][^\\s'\"]{0,200})"
                  + "@(?!v?\\d++(?:\\.\\d++){0,2}+(?![\\w.])|(?:main|master|latest|develop|sha256|\\p{XDigit}{7,40}+)(?![\\w.-]))(?=[\\w(]|//)"),
          new Shape(
              "@",
              "(?<![^\\s'\"=(\\[,])[A-Za-z]\\w{0,60}+:(?!//)([^\\s'\"/]{1,200})@(?=tcp\\(|[\\w.-]{1,200}+(?::\\d|/\\w))(?<!jdbc:oracle:\\w{1,10}:@)"));

  private static final List<Shape> OTHERS =
      List.of(
          new Shape("://", "://(?!git@)([^\\s/@]{1,500}+)(?=@)"),
          new Shape(
              "SecureString",
              "SecureString\\\\?['\"],\\s*+\\\\?['\"]?Value\\\\?['\"]?[:=] ?\\\\?['\"]?(.+?)(?=\\\\?['\"]?,\\s*+\\\\?['\"]?(?:Version|ARN)|\\\\?['\"]}|\\n|\\z)"),
          // HTTP clients quote a header that they refuse, which is most often a key with a line
          // break.
          new Shape(
              "header value",
              "header value:? (?:b?\\\\?['\"])?(?=\\S)(?!(?:must|is|for|in|of|at)\\b)(.+?)(?=['\"]?(?:\\n|\\z))"),
          new Shape(
              "PRIVATE KEY",
              "(?s)(-----BEGIN [A-Z ]{0,40}PRIVATE KEY(?: BLOCK)?-----.*?(?:-----END [A-Z ]{0,60}+-----|\\z))"),
          // The requests library names a URL's host and its path apart.
          new Shape("/services/T", "/services/(T[A-Z0-9]{2,}+/B[A-Z0-9]{2,}+/\\w++)"),
          new Shape("ebhook", "/(?:webhookb2|IncomingWebhook|api/webhooks)/([\\w@/-]++)"),
          new Shape("/bot", "/bot(\\d{5,}+:[\\w-]++)"),
          new Shape("key=|code=|app", "[?&](?:key|code|app_?[iI]d)=([^\\s&'\")]++)"),
          // Each API has its own name for the key in its address.
          new Shape(
              "=",
              "[?&][\\w.-]{1,40}+=((?=[A-Za-z_-]*+\\d)(?=[\\d_-]*+[A-Za-z])(?![\\w-]*?[a-z]{3}[_-][a-z]{3})[\\w-]{24,}+)"),
          new Shape("hooks.slack", "hooks\\.slack(?:-gov)?\\.com/([\\w/-]++)"),
          new Shape("earer |Basic |Token ", "\\b(?:[Bb]earer|Basic|Token) ++([\\w.~+/=-]{8,}+)")
              .when(found -> !found.matches("[A-Za-z][a-z]*+\\.?")),
          new Shape(
              "AKIA|ASIA|ABIA|ACCA|IQoJb3Jp|oGZXIv|eyJ|xox|xapp-|glpat-|sk-|pypi-|gho_|ghp_|ghs_|ghu_|ghr_|github_pat_|k_live_|k_test_|npm_|hf_|AIza|dapi",
              "(?<![A-Za-z0-9])((?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}"
                  + "|(?:IQoJb3Jp|FwoGZXIv|FQoGZXIv)[\\w+/=%]{20,}+" // STS session tokens
                  + "|eyJ[\\w-]{8,}+(?:\\.[\\w-]*+){0,4}+" // JSON web tokens
                  + "|(?:xox[abeprs]|xapp|glpat|sk|pypi)-[\\w-]{16,}+"
                  + "|(?:gh[opsur]|github_pat|[sr]k_live|[sr]k_test|npm|hf)_\\w{20,}+"
                  + "|AIza[\\w-]{30,}+|dapi[0-9a-f]{32})"),
          new Shape(
                  text -> hasRun(text, 40, c -> Encodings.BASE64.indexOf(c) >= 0),
                  "(?<![\\w+/$])(?<!://[\\w.-]{0,200})(?!//)([A-Za-z0-9+/]{40}(?:[A-Za-z0-9+/]{24})?)(?![\\w+/$]|\\.\\w)")
              .when(ShapedSecrets::looksRandom),
          new Shape(
              "%40", "(?<![\\w.+-])([\\w.+-]{1,128}+%40(?:[\\w-]{1,63}+\\.){1,8}[A-Za-z]{2,24}+)"),
          new Shape(
                  text -> hasRun(text, 13, c -> Character.isDigit(c) || c == ' ' || c == '-'),
                  "(?<![A-Za-z0-9]|\\d[.-])([2-6]\\d{12,18}+|[2-6]\\d{3}([ -])(?:\\d{4}\\2\\d{4}\\2\\d{4}|\\d{6}\\2\\d{4,5}+))(?![A-Za-z0-9])")
              .when(ShapedSecrets::isCardNumber));

  private ShapedSecrets() {}

  static void findUrlPasswords(String text, List<Span> spans) {
    Shape.findAll(IN_URLS, text, spans);
  }

  static void findOthers(String text, List<Span> spans) {
    Shape.findAll(OTHERS, text, spans);
    List<Span> addresses = new ArrayList<>();
    Shape.findAll(List.of(EMAIL), text, addresses);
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

  /** A run of this length must cover one of every {@code length} positions. */
  private static boolean hasRun(String text, int length, IntPredicate inRun) {
    for (int last = length - 1; last < text.length(); ) {
      int at = last;
      while (at > last - length && inRun.test(text.charAt(at))) {
        at--;
      }
      if (at == last - length) {
        return true;
      }
      last = at + length;
    }
    return false;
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
}
