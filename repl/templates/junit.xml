<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="sandtable" tests="{{ self.0.tests.len() + self.0.unfinished.len() }}" failures="{{ self.0.failed }}" errors="{{ self.0.unfinished.len() }}">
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
{%- for file in self.0.unfinished %}
  <testsuite name="{{ self::printable(file) }}" tests="1" failures="0" errors="1">
    <testcase name="(not compared)" classname="{{ self::printable(file) }}">
      <error message="the run was stopped before it had compared this file"/>
    </testcase>
  </testsuite>
{%- endfor %}
</testsuites>
