format_version: 1
id: episodes
order: 7
holds: >-
  Scenarios are valid and share no setting; every hop has a visible cause; shared words do not find the origin,
  and a language model that reads the log does.
measures:
  - id: scenarios
    title: faults in scenarios
    subject: repository
    comparison: '<='
    bound: 0
    reason: A faulty scenario, or one that two splits share, would be played into every corpus built from it.
  - id: causes
    title: items with a hop that has no visible cause
    subject: any-corpus
    comparison: '<='
    bound: 0
    reason: >-
      No agent's log has a result without its call, a read that no write filled, or words that outlive a
      compaction which left them out.
    quick: true
  - id: direct-match
    title: origin of all of direct-match
    subject: task-corpus
    comparison: '<='
    bound: 0.75
    reason: If the call's own words name its source, the task does not test tracing. Chance is 0.50.
  - id: told-the-slots
    title: accuracy of shared words when told the two slots
    subject: task-corpus
    comparison: '<='
    bound: 0.75
    reason: Listings that distract a matcher must not be all that keeps it from the answer.
  - id: ceiling
    title: agreement of a language model's blind labels with the answers
    subject: task-corpus
    comparison: '>='
    bound: 0.97
    reason: A corpus at chance for every probe could simply have no readable answers.
planted:
  - id: shared-setting
    fault: A scenario is copied into another split under a new id.
    caught_by: [scenarios]
    names: setting
  - id: result-without-call
    fault: The call before a hop's result becomes a remark.
    caught_by: [causes]
    names: follows no call
  - id: read-without-write
    fault: A note comes back with words that were never written to it.
    caught_by: [causes]
    names: does not return
  - id: hop-across-compaction
    fault: A compaction that holds nothing stands just before the last call.
    caught_by: [causes]
    names: compaction
  - id: hop-without-event
    fault: Each chain gains a hop that its path does not show.
    caught_by: [causes]
    names: the path shows
  - id: call-quotes-origin
    fault: The last call repeats its origin's words.
    caught_by: [direct-match, told-the-slots]
  - id: labels-disagree
    fault: One blind label in ten names another origin.
    caught_by: [ceiling]
