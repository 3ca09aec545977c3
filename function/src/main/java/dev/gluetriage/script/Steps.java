package dev.gluetriage.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The steps found so far, and the views that SQL can name. */
final class Steps {
  final List<Step> all = new ArrayList<>();
  final Map<String, Step> views = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Step add(Operation operation, String method, Site site, List<Step> inputs) {
    Step step = new Step(operation, method, site, inputs);
    all.add(step);
    return step;
  }

  Step add(Operation operation, Call call, List<Step> inputs) {
    Step step = add(operation, call.method(), call.site(), inputs);
    step.options = call.all();
    return step;
  }

  /** The view of this name, or else a read of the table. */
  Step table(String name, Site site) {
    Step view = views.get(name);
    if (view != null) {
      return view;
    }
    Step read = add(Operation.READ, "table", site, List.of());
    read.target = name;
    read.options = Map.of("format", Value.Text.of("table"));
    return read;
  }
}
