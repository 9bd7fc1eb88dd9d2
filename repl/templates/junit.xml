<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="sandtable" tests="{{ self.0.tests.len() }}" failures="{{ self.0.failed }}" errors="0">
{%- for cases in self.suites() %}
{%- let file = self::printable(cases[0].file) %}
  <testsuite name="{{ file }}" tests="{{ cases.len() }}" failures="{{ self::failures(cases) }}" errors="0">
  {%- for case in cases %}
    <testcase name="{{ self::printable(case.name) }}" classname="{{ file }}"
    {%- if let Some(message) = case.message %}>
      <failure message="{{ self::printable(self::headline(message)) }}">{{ self::printable(message) }}</failure>
    </testcase>
    {%- else %}/>
    {%- endif %}
  {%- endfor %}
  </testsuite>
{%- endfor %}
</testsuites>
