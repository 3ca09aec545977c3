package dev.gluetriage.inspect.network;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A block of IPv4 addresses. */
record NetworkRange(long first, long last) {
  private static final Pattern CIDR =
      Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})(?:/([12]?\\d|3[0-2]))?");

  static final NetworkRange ALL = new NetworkRange(0, (1L << 32) - 1);

  private static final List<NetworkRange> PRIVATE =
      Stream.of("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10")
          .flatMap(block -> of(block).stream())
          .toList();

  /** Takes a CIDR block, or one address. */
  static Optional<NetworkRange> of(String text) {
    Matcher found = CIDR.matcher(text);
    if (!found.matches()) {
      return Optional.empty();
    }
    long address = 0;
    for (int i = 1; i <= 4; i++) {
      int octet = Integer.parseInt(found.group(i));
      if (octet > 255) {
        return Optional.empty();
      }
      address = address * 256 + octet;
    }
    long size = 1L << (found.group(5) == null ? 0 : 32 - Integer.parseInt(found.group(5)));
    long first = address - (address % size);
    return Optional.of(new NetworkRange(first, first + size - 1));
  }

  /** False if the text is no IPv4 block. */
  boolean isIn(String cidr) {
    return of(cidr).filter(block -> block.contains(this)).isPresent();
  }

  boolean contains(NetworkRange other) {
    return first <= other.first && other.last <= last;
  }

  boolean overlaps(NetworkRange other) {
    return first <= other.last && other.first <= last;
  }

  boolean isPrivate() {
    return PRIVATE.stream().anyMatch(block -> block.contains(this));
  }

  long size() {
    return last - first + 1;
  }
}
