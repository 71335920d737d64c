seeds:
  - name: clif_unit_words
    description: How sites write each part of a dose's unit, in lower case, without spaces or full stops, and with u for micro.
