package dev.gluetriage.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds secrets that are percent-encoded or in base64. Libraries differ in what they encode, so the
 * text is decoded and searched again.
 */
final class Encodings {
  private static final Pattern LOGIN = Pattern.compile("[\\w.@\\\\-]{2,100}+:(?!//)\\S{3,}+");

  /** One character, in as many bytes of UTF-8 as its first byte announces. */
  private static final Pattern ENCODED =
      Pattern.compile(
          "(?i)%(?:[0-9ab]H|[cd]H(?:%HH)?|eH(?:%HH){0,2}|fH(?:%HH){0,3})".replace("H", "[0-9a-f]"));

  /** A URL inside another URL's query is encoded twice. */
  private static final int MAX_LAYERS = 2;

  private static final int SHORTEST_DECODED = 6;
  private static final int SHORTEST_LOGIN = 8;
  private static final String BASE64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  private Encodings() {}

  /** Adds what the search finds in each decoded form, at its place in the text. */
  static void find(String text, BiConsumer<String, List<Span>> search, List<Span> spans) {
    findInBase64(text, search, spans);
    findPercentEncoded(text, search, spans, MAX_LAYERS);
  }

  private static void findPercentEncoded(
      String text, BiConsumer<String, List<Span>> search, List<Span> spans, int layers) {
    if (layers == 0 || text.indexOf('%') < 0 || !ENCODED.matcher(text).find()) {
      return;
    }
    int[] origins = new int[text.length() + 1];
    String decoded = percentDecoded(text, origins);
    List<Span> found = new ArrayList<>();
    search.accept(decoded, found);
    findInBase64(decoded, search, found);
    findPercentEncoded(decoded, search, found, layers - 1);
    found.stream()
        .filter(span -> span.start() >= 0)
        .forEach(span -> spans.add(new Span(origins[span.start()], origins[span.end()])));
  }

  static String percentDecoded(String text) {
    return percentDecoded(text, new int[text.length() + 1]);
  }

  /** Notes where each character of the result, and its end, lie in the text. */
  private static String percentDecoded(String text, int[] origins) {
    StringBuilder decoded = new StringBuilder();
    Matcher encoded = ENCODED.matcher(text);
    for (int at = 0; at < text.length(); ) {
      int from = decoded.length();
      boolean found = text.charAt(at) == '%' && encoded.region(at, text.length()).lookingAt();
      if (found) {
        decoded.append(URLDecoder.decode(encoded.group(), UTF_8));
      } else {
        decoded.append(text.charAt(at));
      }
      Arrays.fill(origins, from, decoded.length(), at);
      at = found ? encoded.end() : at + 1;
    }
    origins[decoded.length()] = text.length();
    return decoded.toString();
  }

  /** A word is hidden whole if it decodes to printable text that is a login or holds a secret. */
  private static void findInBase64(
      String text, BiConsumer<String, List<Span>> search, List<Span> spans) {
    StringBuilder decoded = new StringBuilder();
    for (int start = 0; start < text.length(); ) {
      decoded.setLength(0);
      int end = decodePrintable(text, start, decoded);
      if (decoded.length() >= SHORTEST_DECODED && !Span.isWordAt(text, end)) {
        List<Span> inside = new ArrayList<>();
        search.accept(decoded.toString(), inside);
        if (!inside.isEmpty()
            || (decoded.length() >= SHORTEST_LOGIN && LOGIN.matcher(decoded).matches())) {
          while (text.startsWith("=", end)) {
            end++;
          }
          spans.add(new Span(start, end));
        }
      }
      start = decoded.length() >= SHORTEST_DECODED ? end : start;
      while (Span.isWordAt(text, start)) {
        start++;
      }
      start++;
    }
  }

  /** Returns where it had to stop. */
  private static int decodePrintable(String text, int start, StringBuilder decoded) {
    int buffer = 0;
    int bits = 0;
    int at = start;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      int digit = c == '-' ? 62 : c == '_' ? 63 : BASE64.indexOf(c);
      if (digit < 0) {
        break;
      }
      buffer = (buffer << 6) | digit;
      bits += 6;
      if (bits >= 8) {
        bits -= 8;
        int character = (buffer >> bits) & 0xFF;
        if ((character < ' ' && character != '\n') || character > '~') {
          break;
        }
        decoded.append((char) character);
      }
    }
    return at;
  }
}
