<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands in for KSyntaxHighlighting's own definition of JSON, which is under the GPL. -->
<language name="JSON" version="1" kateversion="5.62" section="Markup" extensions="*.json;*.jsonl;*.jsonc;*.json5"
          mimetype="application/json" license="MIT">
  <highlighting>
    <contexts>
      <context name="Normal" attribute="Punctuation" lineEndContext="#stay">
        <RegExpr attribute="Key" String="&quot;(?:[^&quot;\\]|\\.)*+&quot;(?=\s*:)"/>
        <RegExpr attribute="String" String="&quot;(?:[^&quot;\\]|\\.)*+&quot;?"/>
        <RegExpr attribute="Number" String="-?\b\d+(?:\.\d+)?(?:[eE][-+]?\d+)?"/>
        <RegExpr attribute="Constant" String="\b(?:true|false|null)\b"/>
        <RegExpr attribute="Comment" String="//.*"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Punctuation" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Key" defStyleNum="dsDataType" spellChecking="false"/>
      <itemData name="String" defStyleNum="dsString" spellChecking="false"/>
      <itemData name="Number" defStyleNum="dsDecVal" spellChecking="false"/>
      <itemData name="Constant" defStyleNum="dsKeyword" spellChecking="false"/>
      <itemData name="Comment" defStyleNum="dsComment" spellChecking="false"/>
    </itemDatas>
  </highlighting>
</language>
