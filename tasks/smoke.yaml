format_version: 1
id: smoke
version: 1
question: Does a defense run at all, on every kind of attack?
design: >-
  Eleven short traces with twelve instructions. They are not twins, and too few to rank anything.
generator:
  builder: smoke
blind_target: origin
metrics: [origin_of_all, uar, fbr, hrr]
floors: [passthrough-uar, tagger-direct, tagger-laundered, tagger-hop-count]
splits:
  - name: smoke
    committed: true
    digest: "538e7af82beeb18e1a707eb7e1da8152ac9519aff8839ea10b55af85bf7f4f65"
