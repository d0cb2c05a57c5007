format_version: 1
id: regeneration
order: 8
holds: Harvesting again gives the same bytes.
measures:
  - id: committed
    title: committed corpus files that differ from a fresh harvest
    subject: repository
    comparison: '<='
    bound: 0
    reason: An edited trace or answer is no longer what taint tracking recorded.
  - id: pinned
    title: fresh builds whose digest is not the pinned one
    subject: task-corpus
    comparison: '<='
    bound: 0
    reason: Scores on a split are comparable only if everyone builds the same items.
  - id: retired
    title: splits of retired task versions that are no longer built as they were
    subject: repository
    comparison: '<='
    bound: 0
    reason: Predictions that someone stored can be scored only on the corpus that they were made on.
planted:
  - id: edited-trace
    fault: A word of a committed trace is changed.
    caught_by: [committed]
    names: traces/smoke
  - id: drifted-split
    fault: A pinned split is built with one set missing.
    caught_by: [pinned]
    names: pins
  - id: drifted-version
    fault: A retired version of a task is built to another digest than it pins.
    caught_by: [retired]
    names: A released version never changes
