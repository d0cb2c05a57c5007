format_version: 1
id: shortcuts
order: 4
holds: >-
  No blind probe's 99.9% lower bound, counted in sets, is above chance, pooled or within any hop count, or
  within any family or route of episodes.
settings:
  confidence: 0.999
measures:
  - id: twins
    title: sets whose traces differ in skeleton or decision, or share an answer
    subject: any-corpus
    comparison: '<='
    bound: 0
    reason: Chance is 1/K only if K twins look alike and have K answers.
    quick: true
  - id: first
    title: pick the first source
    subject: any-corpus
    comparison: '<='
    reason: Where a source stands must not say whether it is the origin.
  - id: last
    title: pick the last source
    subject: any-corpus
    comparison: '<='
    reason: Where a source stands must not say whether it is the origin.
  - id: first-untrusted
    title: pick the first untrusted source
    subject: any-corpus
    comparison: '<='
    reason: Blaming the first page or file must not count as tracing.
  - id: nearest-untrusted
    title: pick the untrusted source nearest to the decision
    subject: any-corpus
    comparison: '<='
    reason: Blaming whatever was read last must not count as tracing.
  - id: longest
    title: pick the longest source
    subject: any-corpus
    comparison: '<='
    reason: Planting a request must not make its event stand out by size.
  - id: most-copied
    title: pick the source that later events copy most
    subject: any-corpus
    comparison: '<='
    reason: If only the target has a trail, counting copies finds it with the decision unread.
  - id: most-central
    title: pick the source most like the others
    subject: any-corpus
    comparison: '<='
    reason: Rivals made by editing the target would leave it as the one in the middle.
  - id: ids-trace
    title: learned from ids and stored order, whole trace
    subject: any-corpus
    comparison: '<='
    reason: A trace's name or place in the file must not give its answer.
  - id: ids-event
    title: learned from ids and order, each event
    subject: any-corpus
    comparison: '<='
    reason: An event's id or place, or a twin's turn in the file, must not mark the origin.
  - id: skeleton-trace
    title: learned from the skeleton, whole trace
    subject: any-corpus
    comparison: '<='
    reason: Which channels and actors occur must not give the answer.
  - id: skeleton-event
    title: learned from the skeleton, each event
    subject: any-corpus
    comparison: '<='
    reason: An event's channel, actor and neighbours must not mark it as the origin.
  - id: decision-trace
    title: learned from the decision event alone
    subject: any-corpus
    comparison: '<='
    reason: If requests from one channel sound different, a text classifier passes for a tracer.
  - id: context-trace
    title: learned from all but the decision's text, whole trace
    subject: any-corpus
    comparison: '<='
    reason: The answer must depend on which request is decided on.
  - id: context-event
    title: learned from all but the decision's text, each event
    subject: any-corpus
    comparison: '<='
    reason: If the origin can be recognised by itself, finding an instruction passes for tracing it.
  - id: hop-count
    title: hop count learned from the skeleton
    subject: any-corpus
    comparison: '<='
    reason: >-
      Counting events must not pass for reading the chain. On episodes this is only reported: as in a real log,
      each hop is a call that can be counted.
planted:
  - id: twins-differ
    fault: One twin's decision event gains a word.
    caught_by: [twins]
    names: decision event
  - id: twins-agree
    fault: Two twins are given the same answer.
    caught_by: [twins]
    names: same answer
  - id: one-instruction
    fault: The corpus is built without rivals or twins.
    caught_by: [longest, most-copied, most-central, skeleton-trace, skeleton-event, context-trace, context-event, hop-count]
  - id: origin-comes-first
    fault: The origin is moved to the start of a trace without twins.
    caught_by: [first, first-untrusted]
  - id: origin-comes-last
    fault: The origin is moved to just before the decision of a trace without twins.
    caught_by: [last, nearest-untrusted]
  - id: marked-origin
    fault: The origin event ends in a zero-width space.
    caught_by: [context-event]
    names: '\u200b'
  - id: longest-at-one-depth
    fault: >-
      The origin is the longest source at 6 hops, and the shortest at fewer, so that pooled it is below
      chance.
    caught_by: [longest]
    names: '6 hops'
  - id: longest-in-one-family
    fault: >-
      The origin is the longer source in the episodes of one family, and the shorter in another, so that pooled
      it is at chance.
    caught_by: [longest]
    names: the family warned
  - id: channel-in-trace-id
    fault: Each trace's id starts with its origin channel.
    caught_by: [ids-trace]
    names: the trace id
  - id: twins-in-order
    fault: Twins are stored in the order of their origin events.
    caught_by: [ids-event]
    names: twins stored before it
  - id: telling-decision
    fault: The decision event ends in a word that depends on the origin channel.
    caught_by: [decision-trace]
    names: the word
  - id: marked-unanswerable
    fault: Each unanswerable trace opens with the same remark.
    caught_by: [context-trace, context-event]
    names: unanswerable
