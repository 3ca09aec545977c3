package dev.gluetriage.support;

import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Refuses nesting that would overflow the stack, and aliases that multiply a file's size. */
final class BoundedYamlParser extends ParserImpl {
  private static final int MAX_DEPTH = 50;
  private static final long MAX_REPEATED = 1_000_000;

  private record Open(Optional<Anchor> anchor, long sizeBefore) {}

  private final String file;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Map<Anchor, Long> sizes = new HashMap<>();

  /** Characters so far, with every alias written out. */
  private long size;

  private long repeated;

  BoundedYamlParser(String file, LoadSettings settings, InputStream content) {
    super(settings, new StreamReader(settings, new YamlUnicodeReader(content)));
    this.file = file;
  }

  @Override
  public Event next() {
    Event event = super.next();
    if (event instanceof CollectionStartEvent start) {
      open.push(new Open(start.getAnchor(), size++));
      refuseIf(open.size() > MAX_DEPTH, event, "it is nested more than " + MAX_DEPTH + " deep");
    } else if (event instanceof CollectionEndEvent) {
      Open ended = open.pop();
      ended.anchor().ifPresent(anchor -> sizes.put(anchor, size - ended.sizeBefore()));
    } else if (event instanceof ScalarEvent scalar) {
      long length = scalar.getValue().length() + 1L;
      size += length;
      scalar.getAnchor().ifPresent(anchor -> sizes.put(anchor, length));
    } else if (event instanceof AliasEvent alias) {
      refuseIf(
          open.stream().anyMatch(outer -> outer.anchor().equals(alias.getAnchor())),
          event,
          "an alias stands inside the value that it names");
      long length = sizes.getOrDefault(alias.getAlias(), 0L);
      size += length;
      repeated += length;
      refuseIf(repeated > MAX_REPEATED, event, "its aliases repeat more than 1 MB of text");
    }
    return event;
  }

  private void refuseIf(boolean holds, Event at, String problem) {
    if (holds) {
      int line = at.getStartMark().map(Mark::getLine).orElse(0) + 1;
      throw new BadInputException(file + ":" + line + ": " + problem);
    }
  }
}
