package dev.gluetriage.config;

import dev.gluetriage.config.TargetType.KeyScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.StringJoiner;

/**
 * Every destination. The list is {@code META-INF/services/dev.gluetriage.config.TargetType}, since
 * the destinations depend on this package, which therefore cannot name them.
 */
public final class TargetTypes {
  public static final List<TargetType> ALL = load();

  private TargetTypes() {}

  private static List<TargetType> load() {
    List<TargetType> types = new ArrayList<>();
    for (TargetType type :
        ServiceLoader.load(TargetType.class, TargetType.class.getClassLoader())) {
      types.add(type);
    }
    if (types.isEmpty()) {
      // With no destination, every alert would count as delivered.
      throw new IllegalStateException("no META-INF/services/" + TargetType.class.getName());
    }
    return List.copyOf(types);
  }

  public static List<TargetType> inReportOrder() {
    return ALL.stream().sorted(Comparator.comparingInt(TargetType::reportOrder)).toList();
  }

  /** The names of the keys that have one of these scopes, with ", " between them. */
  static String keys(KeyScope... scopes) {
    StringJoiner names = new StringJoiner(", ");
    for (TargetType type : ALL) {
      for (TargetType.SettingKey key : type.keys()) {
        if (List.of(scopes).contains(key.scope())) {
          names.add(key.name());
        }
      }
    }
    return names.toString();
  }
}
