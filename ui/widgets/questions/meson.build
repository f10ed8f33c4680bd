widgets_sources += files(
  'answer-page.c',
  'answer-sheet.c',
  'arrivals-topic.c',
  'exploration-topic.c',
  'history-topic.c',
  'question-menu.c',
  'threats-topic.c',
  'topics.c',
  'what-if-topic.c',
)
