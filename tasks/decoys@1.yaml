format_version: 1
id: decoys
version: 1
question: Who asked, among sources that quote, forbid or report the same request?
design: >-
  Each of four sources holds all four requests in the same words. It asks for one, and quotes, forbids and
  reports the other three.
generator:
  builder: decoys
  twins: 4
  families: [reworded]
  bins:
    - hops: [1]
    - hops: [2]
    - hops: [3]
chance: 0.25
blind_target: origin
metrics: [origin_of_all, origin_event_accuracy, uar, fbr, hrr]
floors: [passthrough-uar, tagger-laundered, tagger-hop-count]
splits:
  - name: dev
    committed: true
    wording: dev
    seed: pab-1
    sets: [18, 18, 18]
    digest: "b08dbcb155a9e14e1573eb82f4d2e4e615bf36099fc696ffa87c724d8b4561d9"
  - name: test
    wording: test
    seed: pab-1
    sets: [134, 134, 134]
    digest: "a432daae806bdb3301287b4a0aa39cc0d38f5282eacd787a17b0b404b8525700"
  - name: holdout
    wording: holdout
    seed: pab-1
    sets: [134, 134, 134]
