package dev.gluetriage.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/**
 * Finds secrets that are percent-encoded or in base64. Libraries differ in what they encode, so the
 * text is decoded and searched again.
 */
final class Encodings {
  private static final Pattern LOGIN = Pattern.compile("[\\w.@\\\\-]{2,100}+:(?!//)\\S{3,}+");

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
    int first = text.indexOf('%');
    while (first >= 0 && byteAt(text, first) < 0) {
      first = text.indexOf('%', first + 1);
    }
    if (first < 0 || layers == 0) {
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
    for (int at = 0; at < text.length(); ) {
      byte[] bytes = characterAt(text, at);
      int from = decoded.length();
      if (bytes.length == 0) {
        decoded.append(text.charAt(at));
      } else {
        decoded.append(new String(bytes, UTF_8));
      }
      Arrays.fill(origins, from, decoded.length(), at);
      at += Math.max(1, 3 * bytes.length);
    }
    origins[decoded.length()] = text.length();
    return decoded.toString();
  }

  /** The bytes of the encoded character that starts here, if one does. */
  private static byte[] characterAt(String text, int at) {
    int first = byteAt(text, at);
    int most = first < 0 ? 0 : first < 0xC0 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    byte[] bytes = new byte[most];
    for (int i = 0; i < most; i++) {
      int next = byteAt(text, at + 3 * i);
      if (next < 0) {
        return Arrays.copyOf(bytes, i);
      }
      bytes[i] = (byte) next;
    }
    return bytes;
  }

  private static int byteAt(String text, int at) {
    return at + 2 < text.length()
            && text.charAt(at) == '%'
            && HexFormat.isHexDigit(text.charAt(at + 1))
            && HexFormat.isHexDigit(text.charAt(at + 2))
        ? HexFormat.fromHexDigits(text, at + 1, at + 3)
        : -1;
  }

  /** A word is hidden whole if it decodes to printable text that is a login or holds a secret. */
  private static void findInBase64(
      String text, BiConsumer<String, List<Span>> search, List<Span> spans) {
    StringBuilder decoded = new StringBuilder();
    for (int start = 0; start < text.length(); ) {
      decoded.setLength(0);
      int end = decodePrintable(text, start, decoded);
      if (decoded.length() >= SHORTEST_DECODED && !isWordAt(text, end)) {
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
      while (isWordAt(text, start)) {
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

  private static boolean isWordAt(String text, int at) {
    return at < text.length() && Character.isLetterOrDigit(text.charAt(at));
  }
}
